// A class's contests.
import { contestLink } from "../shared/contests.js";
import { field, form, input, submit } from "../shared/controls.js";
import { faintLine, make, pane, redraw } from "../shared/dom.js";
import { t } from "../shared/language.js";

/** @import {Classroom, Section} from "./classroom.js" */

/**
 * @param {Classroom} classroom
 * @returns {Section}
 */
export function contests(classroom) {
  const list = make("div");
  const title = input({ maxlength: 120, autocapitalize: "sentences", placeholder: t("page.contests.title_example") });
  const create = form(
    async (outcome) => {
      const reply = await classroom.send("contest new", title.value, `--class=${classroom.facts.code}`);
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
      rows.length > 0 ? make("ul", "contests", ...rows.map(contestLink).reverse()) : faintLine(t("page.none_yet")),
    ]);
  }
  return {
    element: make("div", "pair", pane(t("page.contests.start"), create), pane(t("page.contests.all"), list)),
    refresh,
  };
}
