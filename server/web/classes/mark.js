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
import { faintLine, fill, isolated, make, redraw, row, stack } from "../shared/dom.js";
import { dueText } from "../shared/homework.js";
import { t, withoutMarks } from "../shared/language.js";
import { markBadge, markList, markNotes } from "../shared/marks.js";
import { gameResult, paceNote, playedLabel, refusalLine, searchTrail } from "../shared/search.js";
import { nameWithID } from "./cards.js";
import { dueForm } from "./due.js";
import { extraTimeForm } from "./extra-time.js";

/** @import {Child} from "../shared/dom.js" */
/** @import {ExplainedMark, PlayedGame, Student, StudentReport} from "../shared/protocol.js" */
/** @import {Classroom} from "./classroom.js" */

/**
 * What a dialog holds. Its draw is called with each newer report.
 * @typedef {{children: Child[], draw: (report: StudentReport) => void}} Contents
 */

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
  return element;
}

/**
 * Opens a dialog that follows a student's report, which another teacher or a new game may change.
 * @param {Classroom} classroom
 * @param {Student} student
 * @param {(report: StudentReport) => Contents} contentsFor
 */
async function showReport(classroom, student, contentsFor) {
  const ask = () => classroom.send("class report", `#${student.row}`);
  const first = await ask();
  if (first?.type !== "student-report") return studentDialog(classroom, student, refusalLine(first));
  const { children, draw } = contentsFor(first);
  const element = studentDialog(classroom, first, ...children);
  draw(first);

  async function refresh() {
    const reply = await ask();
    if (!reply || !element.isConnected) return;
    if (reply.type === "student-report") draw(reply);
    if (reply.type === "error" && reply.code === "no-such-student") {
      studentDialog(classroom, student, make("p", "caution", t("error.no-such-student/gone")));
    }
  }
  classroom.refreshWhileOpen({ element, refresh });
}

/**
 * Shows how each of a student's marks came about.
 * @param {Classroom} classroom
 * @param {Student} student
 */
export function showMarks(classroom, student) {
  return showReport(classroom, student, (first) => {
    const time = extraTimeForm(classroom, first);
    const list = make("div");

    /** @param {StudentReport} report */
    function draw(report) {
      time.draw(report);
      redraw(list, report.marks, () => [marksToOpen(classroom, student, report.marks)]);
    }
    return { children: [time.element, list], draw };
  });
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
export function showMark(classroom, student, key) {
  /** @param {StudentReport} report */
  const markIn = (report) => report.marks.find((mark) => mark.key === key);
  const gone = () => make("p", "caution", t("error.no-such-column", { column: key }));

  return showReport(classroom, student, (first) => {
    const firstMark = markIn(first);
    if (!firstMark) {
      classroom.refresh();
      return { children: [gone()], draw: () => {} };
    }
    const editor = markEditor(classroom, student, firstMark);
    const behind = make("div", "behind");

    /** @param {StudentReport} report */
    function draw(report) {
      const mark = markIn(report);
      if (!mark) return studentDialog(classroom, report, gone());
      editor.draw(mark);
      const played = mark.homework?.bot ? (report.bot_games ?? []) : report.games;
      const games = (mark.games ?? []).map((index) => ({
        game: played[index],
        counted: Boolean(mark.counted?.includes(index)),
      }));
      redraw(behind, games, () => (games.length > 0 ? games.map(gameBehind) : [faintLine(t("stats.no_games"))]));
    }
    return { children: [...editor.children, make("h3", "", t("heading.games")), behind], draw };
  });
}

/**
 * Each control keeps its place and its meaning, whatever the mark's state.
 * @param {Classroom} classroom
 * @param {Student} student
 * @param {ExplainedMark} column any mark of the column
 */
function markEditor(classroom, student, { key, homework }) {
  const explained = make("div", "explained");
  const saved = new Outcome();
  const points = input({ type: "number", inputmode: "numeric", min: 0, max: 100 });
  const excuse = button(t("page.mark.excuse"), () => change("excused"));
  const restore = button(t("page.mark.restore"), () => change("auto"));
  const mover = homework && dueForm(classroom, homework, () => student.row);

  /** @param {ExplainedMark} mark */
  function draw(mark) {
    const notes = [markNotes(mark), mark.homework && !mark.homework.own_due && dueText(mark.homework)];
    const facts = [mark.state, mark.points, mark.why, notes];
    saved.follow(facts);
    redraw(explained, facts, () => {
      ignorePressesBriefly();
      const words = make("p", "", make("b", "", mark.why), ...notes.map((note) => make("small", "faint", note)));
      return [markBadge(mark), words];
    });
    points.defaultValue = String(mark.points ?? ""); // which leaves alone what she has typed
    if (points.value === points.defaultValue) points.form?.reset(); // it is saved, so from now on it follows
    excuse.disabled = mark.state === "excused";
    restore.disabled = !mark.changed_at;
    if (mark.homework) mover?.draw(mark.homework);
  }

  /** @param {string} value */
  async function change(value) {
    saved.say();
    const reply = await classroom.send("class mark", `#${student.row}`, key, value);
    if (reply?.type !== "mark-set") return saved.showReply(reply);
    draw(reply.mark);
    points.form?.reset();
    saved.say(t("mark.saved", { name: reply.student.name, class: reply.class.title }));
    classroom.refresh();
  }

  const controls = row(field(t("heading.points"), points), submit(t("page.save")), excuse, restore);
  const ownDue = mover && make("details", "", make("summary", "", t("page.mark.own_due")), mover.element);
  return {
    children: [explained, form(() => change(String(points.valueAsNumber)), controls, saved.element), ownDue],
    draw,
  };
}

/**
 * Its guesses are drawn when it is opened, since homework may have hundreds of tries.
 * @param {{game: PlayedGame, counted: boolean}} behind
 */
function gameBehind({ game, counted }) {
  const trail = stack();
  const summary = make(
    "summary",
    "",
    make("b", "", playedLabel(game), " ", counted && make("span", "pill good", t("page.mark.counted"))),
    make("span", "", gameResult(game)),
    paceNote(game),
  );
  const details = make("details", "", summary, trail);
  details.addEventListener("toggle", () => fill(trail, ...searchTrail(game)), { once: true });
  return details;
}
