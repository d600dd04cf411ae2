// The dialogs behind the gradebook: one mark with its games and its controls, and all of one student's marks.
import {
  button,
  cancelButton,
  dialog,
  field,
  form,
  ignorePressesBriefly,
  input,
  Outcome,
  submit,
} from "../shared/controls.js";
import { faintLine, fill, isolated, make, row, stack } from "../shared/dom.js";
import { dueText } from "../shared/homework.js";
import { t, withoutMarks } from "../shared/language.js";
import { markBadge, markList, markNotes } from "../shared/marks.js";
import { gameResult, paceNote, playedLabel, refusalLine, searchTrail } from "../shared/search.js";
import { nameWithID } from "./cards.js";
import { dueForm } from "./due.js";
import { extraTimeForm } from "./extra-time.js";

/** @import {Child} from "../shared/dom.js" */
/** @import {ExplainedMark, PlayedGame, Student} from "../shared/protocol.js" */
/** @import {Classroom} from "./classroom.js" */

/**
 * @param {Classroom} classroom
 * @param {Student} student
 * @param {...Child} children
 */
function studentDialog(classroom, student, ...children) {
  const inClass = faintLine(isolated(classroom.facts.title));
  const name = isolated(nameWithID(student));
  const element = dialog(name, cancelButton(t("page.close")), inClass, ...children);
  element.classList.add("search");
  // It is opened to be read. In the field, a second Enter would save the mark, and a phone's keypad would cover it.
  element.querySelector("h2")?.focus();
}

/**
 * Shows how each of a student's marks came about.
 * @param {Classroom} classroom
 * @param {Student} student
 */
export async function showMarks(classroom, student) {
  const report = await classroom.send("class report", `#${student.row}`);
  if (report?.type !== "student-report") return studentDialog(classroom, student, refusalLine(report));
  studentDialog(classroom, report, extraTimeForm(classroom, report), marksToOpen(classroom, report, report.marks));
}

/**
 * A student's marks, each of which leads to its own dialog.
 * @param {Classroom} classroom
 * @param {Student} student
 * @param {ExplainedMark[]} marks
 */
export const marksToOpen = (classroom, student, marks) =>
  markList(marks, ({ key, label }) => {
    const open = button(t("page.mark.open"), () => showMark(classroom, student, key), "small");
    open.ariaLabel = withoutMarks(t("page.roster.action", { action: t("page.mark.open"), name: label }));
    return open;
  });

/**
 * @param {Classroom} classroom
 * @param {Student} student
 * @param {string} key its column's
 */
export async function showMark(classroom, student, key) {
  const report = await classroom.send("class report", `#${student.row}`);
  if (report?.type !== "student-report") return studentDialog(classroom, student, refusalLine(report));
  const mark = report.marks.find((other) => other.key === key);
  if (!mark) {
    studentDialog(classroom, report, make("p", "caution", t("error.no-such-column", { column: key })));
    return classroom.refresh();
  }
  const played = mark.homework?.bot ? (report.bot_games ?? []) : report.games;
  const games = (mark.games ?? []).map((index) => gameBehind(played[index]));
  studentDialog(
    classroom,
    report,
    ...markEditor(classroom, report, mark),
    make("h3", "", t("heading.games")),
    games.length > 0 ? make("div", "behind", ...games) : faintLine(t("stats.no_games")),
  );
}

/**
 * Each control keeps its place and its meaning, whatever the mark's state.
 * @param {Classroom} classroom
 * @param {Student} student
 * @param {ExplainedMark} first
 * @returns {Child[]}
 */
function markEditor(classroom, student, first) {
  const { key, homework } = first;
  const explained = make("div", "explained");
  const saved = new Outcome();
  const points = input({ type: "number", inputmode: "numeric", min: 0, max: 100 });
  const excuse = button(t("page.mark.excuse"), () => change("excused"));
  const restore = button(t("page.mark.restore"), () => change("auto"));

  /** @param {ExplainedMark} mark */
  function draw(mark) {
    const notes = [markNotes(mark), mark.homework && !mark.homework.own_due && dueText(mark.homework)];
    const words = make("p", "", make("b", "", mark.why), ...notes.map((note) => make("small", "faint", note)));
    fill(explained, markBadge(mark), words);
    points.value = String(mark.points ?? "");
    excuse.disabled = mark.state === "excused";
    restore.disabled = !mark.changed_at;
    ignorePressesBriefly();
  }

  /** @param {string} value */
  async function change(value) {
    saved.say();
    const reply = await classroom.send("class mark", `#${student.row}`, key, value);
    if (reply?.type !== "mark-set") return saved.showReply(reply);
    draw(reply.mark);
    saved.say(t("mark.saved", { name: reply.student.name, class: reply.class.title }));
    classroom.refresh();
  }

  async function drawAfresh() {
    const report = await classroom.send("class report", `#${student.row}`);
    const mark = report?.type === "student-report" && report.marks.find((other) => other.key === key);
    if (mark) draw(mark);
  }

  draw(first);
  const controls = row(field(t("heading.points"), points), submit(t("page.save")), excuse, restore);
  const ownDue =
    homework &&
    make(
      "details",
      "",
      make("summary", "", t("page.mark.own_due")),
      dueForm(classroom, homework, () => student.row, drawAfresh),
    );
  return [explained, form(() => change(String(points.valueAsNumber)), controls, saved.element), ownDue];
}

/**
 * Its guesses are drawn when it is opened, since homework may have hundreds of tries.
 * @param {PlayedGame} game
 */
function gameBehind(game) {
  const trail = stack();
  const summary = make(
    "summary",
    "",
    make("b", "", playedLabel(game)),
    make("span", "", gameResult(game)),
    paceNote(game),
  );
  const details = make("details", "", summary, trail);
  details.addEventListener("toggle", () => fill(trail, ...searchTrail(game)), { once: true });
  return details;
}
