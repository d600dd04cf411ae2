// A class's students. Each action names its student by row, which stays theirs whoever else is dropped.
import { renewCards } from "./cards.js";
import { classWords } from "./class-words.js";
import { button, cancelButton, closeDialog, confirmed, dialog, field, form, input, Outcome, settle, submit } from "./controls.js";
import { fill, isolated, make, pane, redraw, row, setText } from "./dom.js";
import { finder } from "./finder.js";
import { announce } from "./frame.js";
import { day, grouped, words } from "./words.js";

/** @import {Classroom, Section} from "./classroom.js" */
/** @import {Student} from "./shared/protocol.js" */

const text = classWords.roster;

/** @param {Classroom} classroom @returns {Section} */
export function roster(classroom) {
  /** @type {Student[]} */
  let students = [];
  /** Rows outlast a refresh, and so do their outcomes. @type {Map<number | undefined, {item: HTMLElement, facts: HTMLElement, outcome: Outcome}>} */
  const rows = new Map();
  const [title, unused, list] = [make("h2"), make("span", "faint"), make("ul", "roster")];
  const renewed = new Outcome();
  const renew = button(classWords.cards.renew, () => renewCards(classroom, renewed));
  const search = finder(draw);

  async function refresh() {
    const reply = await classroom.read("class roster");
    if (reply?.type !== "roster") return;
    students = reply.rows;
    draw();
  }

  function draw() {
    const waiting = students.filter((student) => !student.signed_in).length;
    setText(title, text.title(students.length));
    setText(unused, students.length === 0 ? text.none : text.unusedCount(waiting));
    renew.disabled = waiting === 0;
    const items = search.among(students).map(studentRow);
    if (items.length === list.children.length && items.every((item, i) => item === list.children[i])) return;
    fill(list, ...items);
    settle();
  }

  /** @param {Student} student */
  function studentRow(student) {
    const entry = rows.get(student.row) ?? { item: make("li"), facts: make("div", "facts"), outcome: new Outcome() };
    const { item, facts, outcome } = entry;
    rows.set(student.row, entry);
    /** @param {string} label @param {() => unknown} action */
    const control = (label, action) => Object.assign(button(label, action, "small"), { title: text.action(label, student) });
    redraw(item, student.name, () => [facts, make("div", "row",
      control(classWords.cards.renewOne, () => renewCards(classroom, outcome, student)),
      control(text.rename, () => rename(student, outcome)), control(text.drop, () => drop(student, outcome))), outcome.element]);
    redraw(facts, student, () => [
      make("span", "faint", grouped(student.row ?? 0)),
      make("span", "", make("b", "", isolated(student.name)), make("small", "faint", isolated(student.id), student.id && student.alias && " · ", student.alias)),
      student.last_played ? make("span", "pill good", text.played(day(student.last_played.slice(0, 10))))
        : make("span", student.signed_in ? "pill" : "pill away", student.signed_in ? text.neverPlayed : text.unused)]);
    return item;
  }

  /** @param {Student} student @param {Outcome} beside their row */
  function rename(student, beside) {
    const name = input({ value: student.name, autocapitalize: "words" });
    dialog(text.renaming(student), form(async (outcome) => {
      const reply = await classroom.ask("class rename", `#${student.row}`, name.value);
      if (!outcome.tell(reply)) return;
      closeDialog();
      beside.tell(reply);
      await refresh();
    }, field(classWords.name, name), row(cancelButton(), submit(words.save))));
    name.select();
  }

  /** @param {Student} student @param {Outcome} outcome */
  async function drop(student, outcome) {
    if (!(await confirmed(text.dropping(student)))) return;
    const reply = await classroom.askAgreed("class drop", `#${student.row}`);
    if (outcome.tell(reply)) announce(reply?.message); // the row is about to go
    await refresh();
  }

  const element = pane("",
    make("div", "spread", make("div", "", title, unused), row(button(classWords.list.add, () => classroom.open("add"), "primary"), renew)),
    renewed.element, row(search.field), list, search.more);
  return { element, refresh };
}
