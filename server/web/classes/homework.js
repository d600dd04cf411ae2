// Homework as its teacher sees it: setting it, and who has yet to do it.
import { sendAfterAsking } from "../shared/confirm.js";
import { button, ignorePressesBriefly, Outcome } from "../shared/controls.js";
import { faintLine, isolated, make, pane, redraw, row, spread, stack } from "../shared/dom.js";
import { dueText, homeworkName } from "../shared/homework.js";
import { levelName } from "../shared/labels.js";
import { sentences, t } from "../shared/language.js";
import { withDistinctNames } from "../shared/report.js";
import { assignForm } from "./assign.js";
import { nameWithID } from "./cards.js";
import { showDueDialog } from "./due.js";
import { showMark } from "./mark.js";

/** @import {ClassReport, HomeworkCount, Student} from "../shared/protocol.js" */
/** @import {Classroom, Section} from "./classroom.js" */

const mostMissing = 60;

/** @param {HomeworkCount} work */
function takeBackLabels({ number, level }) {
  return {
    title: t("page.homework.taking_back.title", { number, level: levelName(level) }),
    yes: t("page.homework.taking_back.yes"),
  };
}

/**
 * @param {HomeworkCount} work
 * @param {number} students
 */
function progressText({ done, late, excused }, students) {
  const progress = late
    ? t("report.homework_late", { count: done, students, late })
    : t("report.homework_done", { count: done, students });
  return sentences(progress, excused > 0 && t("report.excused", { count: excused }));
}

/**
 * @param {Classroom} classroom
 * @returns {Section}
 */
export function assignments(classroom) {
  const list = stack();

  async function refresh() {
    const term = await classroom.read("class report");
    if (term?.type !== "class-report") return;
    redraw(
      list,
      [
        term.homework,
        term.rows.map(({ name, id, missing, overdue, unsolved }) => [name, id, missing, overdue, unsolved]),
      ],
      () => {
        ignorePressesBriefly();
        return term.homework.length > 0
          ? term.homework.map((work) => assignment(term, work)).reverse()
          : [pane(t("report.homework_heading"), faintLine(t("page.homework.none")))];
      },
    );
  }

  /**
   * @param {ClassReport} term
   * @param {HomeworkCount} work
   */
  function assignment(term, work) {
    const outcome = new Outcome();
    const missing = withDistinctNames(term.rows, nameWithID).filter((student) => student.missing.includes(work.number));
    const takeBack = async () => {
      const request = { do: "class unassign", args: [String(work.number)], class: classroom.facts.code };
      const reply = await sendAfterAsking(request, takeBackLabels(work));
      if (outcome.showReply(reply)) await refresh();
    };
    const overdue = missing.filter((student) => student.overdue.includes(work.number));
    const unsolved = missing.filter((student) => student.unsolved.includes(work.number));
    const inTime = missing.filter((student) => !overdue.includes(student) && !unsolved.includes(student));
    const isNewest = work === term.homework.at(-1);
    /**
     * @param {string} title
     * @param {Student[]} students
     */
    const group = (title, students) =>
      students.length > 0 && make("details", { open: isNewest }, make("summary", "", title), chips(students, work));
    return pane(
      "",
      spread(
        make("div", "", make("h2", "", homeworkName(work)), make("span", "faint", dueText(work))),
        row(
          button(t("page.homework.move_due"), () => showDueDialog(classroom, work, term.rows), "small"),
          button(t("page.homework.take_back"), takeBack, "small quiet"),
        ),
      ),
      outcome.element,
      make("b", "", progressText(work, term.rows.length)),
      make("progress", {
        max: Math.max(term.rows.length - work.excused, 1),
        value: work.done,
        "aria-label": homeworkName(work),
      }),
      group(t("page.homework.missing", { count: overdue.length }), overdue),
      group(t("page.homework.unsolved", { count: unsolved.length }), unsolved),
      group(t("page.homework.still_to_do", { count: inTime.length }), inTime),
    );
  }

  /**
   * Each leads to the student's mark.
   * @param {Student[]} students
   * @param {HomeworkCount} work
   */
  function chips(students, work) {
    const shown = students.slice(0, mostMissing);
    const left = students.length - shown.length;
    return make(
      "div",
      "chips",
      ...shown.map((student) => button(isolated(student.name), () => showMark(classroom, student, `h${work.number}`))),
      left > 0 && make("span", "faint", t("common.and_more", { count: left })),
    );
  }

  return { element: make("div", "sided", pane(t("page.homework.set"), ...assignForm(classroom)), list), refresh };
}
