// A class's contests.
import { contestLink } from "../shared/contests.js";
import { field, form, input, linkButton, submit } from "../shared/controls.js";
import { faintLine, make, pane, redraw } from "../shared/dom.js";
import { t, withoutMarks } from "../shared/language.js";

/** @import {ContestRow} from "../shared/protocol.js" */
/** @import {Classroom, Section} from "./classroom.js" */

/**
 * Its console calls the students to a lesson that is under way. Its report calls nobody.
 * @param {ContestRow} contest
 */
function lessonItem(contest) {
  const report = linkButton(t("page.report.title"), `/host/${contest.code}#report`, "small");
  report.ariaLabel = withoutMarks(t("page.contests.report_of", { title: contest.title || contest.code }));
  const item = contestLink(contest);
  item.append(report);
  return item;
}

/**
 * @param {Classroom} classroom
 * @returns {Section}
 */
export function contests(classroom) {
  const list = make("div");
  const title = input({ maxlength: 120, autocapitalize: "sentences", placeholder: t("page.contests.title_example") });
  const create = form(
    async (outcome) => {
      const reply = await classroom.send("contest new", `--title=${title.value}`, `--class=${classroom.facts.code}`);
      if (reply?.type !== "contest") return outcome.showReply(reply);
      location.assign(`/host/${reply.code}`);
      return new Promise(() => {}); // busy until the console has loaded
    },
    faintLine(t("page.contests.about")),
    field(t("heading.title"), title),
    submit(t("page.contest.create")),
  );
  async function refresh() {
    const reply = await classroom.read("class report");
    if (reply?.type !== "class-report") return;
    const rows = reply.contests;
    redraw(list, rows, () => [
      rows.length > 0
        ? make("ul", "contests lessons", ...rows.map(lessonItem).reverse())
        : faintLine(t("page.none_yet")),
    ]);
  }
  return {
    element: make("div", "pair", pane(t("page.contests.start"), create), pane(t("page.contests.all"), list)),
    refresh,
  };
}
