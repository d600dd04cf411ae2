// Homework as its teacher sees it: setting it, and who has yet to do it.
import { classWords } from "./class-words.js";
import { button, confirmed, field, form, input, Outcome, select, settle, submit } from "./controls.js";
import { isolated, make, pane, redraw } from "./dom.js";
import { showTerm } from "./search.js";
import { levelName, words } from "./words.js";

/** @import {Classroom, Section} from "./classroom.js" */
/** @import {ClassReport, HomeworkCount} from "./shared/protocol.js" */

const text = classWords.homework;
const mostMissing = 60;

/** The end of the first Friday that is a day or more away, as a date field holds it. */
function nextFriday() {
  const now = new Date();
  const friday = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() + ((12 - now.getDay()) % 7 || 7), 23, 59);
  return new Date(friday).toISOString().slice(0, 16);
}

/** @param {Classroom} classroom @returns {Section} */
export function assignments(classroom) {
  const level = select(classroom.levels.map((name) => [name, levelName(name)]));
  const due = input({ type: "datetime-local", value: nextFriday(), max: "9999-12-31T23:59" });
  const list = make("div", "stack");

  async function refresh() {
    const term = await classroom.read("class report");
    if (term?.type !== "class-report") return;
    redraw(list, [term.homework, term.rows.map(({ name, missing }) => [name, missing])], () => {
      settle();
      return term.homework.length > 0 ? term.homework.map((work) => assignment(term, work)).reverse() : [pane(text.title, make("p", "faint", text.none))];
    });
  }

  /** @param {ClassReport} term @param {HomeworkCount} work */
  function assignment(term, work) {
    const outcome = new Outcome();
    const missing = term.rows.filter((student) => student.missing.includes(work.number));
    const takeBack = async () => (await confirmed(text.takingBack(work))) && outcome.tell(await classroom.ask("class unassign", String(work.number))) && refresh();
    return pane("",
      make("div", "spread", make("div", "", make("h2", "", text.name(work)), make("span", "faint", text.when(work))), button(text.takeBack, takeBack, "small quiet")),
      outcome.element, make("b", "", text.progress(work, term.rows.length)),
      make("progress", { max: Math.max(term.rows.length, 1), value: work.done, "aria-label": text.name(work) }),
      missing.length > 0 && make("details", { open: work === term.homework.at(-1) }, make("summary", "", text.missing(missing.length, work.overdue)), make("div", "chips",
        ...missing.slice(0, mostMissing).map((student) => button(isolated(student.name), () => showTerm(classroom, student, term.styles))),
        missing.length > mostMissing && make("span", "faint", words.andMore(missing.length - mostMissing)))));
  }

  const assign = form(async (outcome) => {
    const reply = await classroom.ask("class assign", level.value, new Date(due.value).toISOString());
    if (reply?.type === "assigned") outcome.say(text.assigned(reply));
    else outcome.tell(reply);
    await refresh();
  }, make("p", "faint", text.about), field(words.level, level), field(text.due, due), submit(text.assign));
  return { element: make("div", "sided", pane(text.set, assign), list), refresh };
}
