// A class's contests, its gradebook, its teachers and its end.
import { classWords } from "./class-words.js";
import { button, cancelButton, confirmed, dialog, field, form, input, Outcome, submit } from "./controls.js";
import { download, isolated, make, pane, redraw, row } from "./dom.js";
import { contestLink } from "./host.js";
import { words } from "./words.js";

/** @import {Classroom, Section} from "./classroom.js" */

/** @param {Classroom} classroom @returns {Section} */
export function contests(classroom) {
  const text = classWords.contests;
  const list = make("div");
  const title = input({ maxlength: 120, autocapitalize: "sentences", placeholder: text.titleExample });
  const create = form(async (outcome) => {
    const reply = await classroom.ask("contest new", `--title=${title.value}`, `--class=${classroom.facts.code}`);
    if (reply?.type !== "contest") return outcome.tell(reply);
    location.assign(`/host/${reply.code}`);
    return new Promise(() => {}); // busy until the console has loaded
  }, make("p", "faint", text.about), field(text.title, title), submit(text.create));
  async function refresh() {
    const reply = await classroom.read("class report");
    if (reply?.type !== "class-report") return;
    const rows = reply.contests;
    redraw(list, rows, () => [rows.length > 0 ? make("ul", "contests", ...rows.map(contestLink).reverse()) : make("p", "faint", words.host.none)]);
  }
  return { element: make("div", "pair", pane(text.start, create), pane(text.all, list)), refresh };
}

/** @param {Classroom} classroom */
export function showGradebook(classroom) {
  const text = classWords.gradebook;
  const outcome = new Outcome();
  const { code, title } = classroom.facts;
  /** @param {...string} form */
  async function save(...form) {
    outcome.say();
    const reply = await classroom.ask("export", code, ...form);
    if (reply?.type !== "export") outcome.tell(reply);
    else if (reply.xlsx) download(`${title}.xlsx`, Uint8Array.from(atob(reply.xlsx), (byte) => byte.charCodeAt(0)), "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet");
    else download(`${title}.csv`, reply.csv ?? "", "text/csv");
  }
  dialog(text.title, make("p", "", text.about), make("p", "faint", text.which),
    row(button(text.csv, () => save(), "primary"), button(text.xlsx, () => save("xlsx"), "primary")), outcome.element, row(cancelButton(words.close)));
}

/** @param {Classroom} classroom @returns {Section} */
export function settings(classroom) {
  const text = classWords.settings;
  const { code, title } = classroom.facts;
  const list = make("ul", "lines");
  const [removed, erased] = [new Outcome(), new Outcome()];
  const name = input({ autocapitalize: "words" });

  async function refresh() {
    const reply = await classroom.read("class use");
    if (reply?.type !== "class") return;
    classroom.facts = reply;
    redraw(list, reply.teachers, () => reply.teachers.map((teacher, i) => make("li", "spread", make("b", "", isolated(teacher)),
      i === 0 ? make("span", "pill", text.maker) : button(text.remove, () => remove(teacher), "small"))));
  }

  /** @param {string} teacher */
  async function remove(teacher) {
    if (!(await confirmed(text.removing(teacher)))) return;
    removed.tell(await classroom.ask("class teacher", teacher, "undo"));
    await refresh();
  }

  async function erase() {
    if (!(await confirmed(text.erasing(title, classroom.facts.students)))) return;
    if (erased.tell(await classroom.askAgreed("class delete", code))) location.replace("/class");
  }

  const add = form(async (outcome) => {
    removed.say();
    if (outcome.tell(await classroom.ask("class teacher", name.value))) name.value = "";
    await refresh();
  }, row(field(text.teacher, name), submit(text.add)));
  const element = make("div", "pair", pane(text.teachers, make("p", "faint", text.about), add, list, removed.element),
    classroom.facts.maker && pane(text.erase, make("p", "faint", text.aboutErase), row(button(text.erase, erase, "danger")), erased.element));
  return { element, refresh };
}
