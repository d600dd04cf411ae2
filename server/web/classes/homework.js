// Homework as its teacher sees it: setting it, and who has yet to do it.
import { sendAfterAsking } from "../shared/confirm.js";
import { button, field, form, ignorePressesBriefly, input, Outcome, select, submit } from "../shared/controls.js";
import { faintLine, isolated, make, pane, redraw, spread, stack } from "../shared/dom.js";
import { dueText, homeworkName } from "../shared/homework.js";
import { levelName } from "../shared/labels.js";
import { dayAndTime, t } from "../shared/language.js";
import { showTerm } from "./report.js";

/** @import {ClassReport, HomeworkCount} from "../shared/protocol.js" */
/** @import {Classroom, Section} from "./classroom.js" */

const mostMissing = 60;

/** The end of the first Friday that is a day or more away, as a date field holds it. */
function nextFriday() {
  const now = new Date();
  const daysAhead = (12 - now.getDay()) % 7 || 7;
  const friday = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() + daysAhead, 23, 59);
  return new Date(friday).toISOString().slice(0, 16);
}

/** @param {HomeworkCount} work */
function takeBackLabels({ number, level }) {
  return {
    title: t("page.homework.taking_back.title", { number, level: levelName(level) }),
    yes: t("page.homework.taking_back.yes"),
  };
}

/**
 * @param {HomeworkCount} work
 * @param {number} total of students
 */
function progressText({ done, late }, total) {
  return late ? t("page.homework.progress_late", { done, total, late }) : t("page.progress_done", { done, total });
}

/**
 * @param {Classroom} classroom
 * @returns {Section}
 */
export function assignments(classroom) {
  const level = select(classroom.levels.map((name) => [name, levelName(name)]));
  const due = input({ type: "datetime-local", value: nextFriday(), max: "9999-12-31T23:59" });
  const list = stack();

  async function refresh() {
    const term = await classroom.read("class report");
    if (term?.type !== "class-report") return;
    redraw(list, [term.homework, term.rows.map(({ name, missing }) => [name, missing])], () => {
      ignorePressesBriefly();
      return term.homework.length > 0
        ? term.homework.map((work) => assignment(term, work)).reverse()
        : [pane(t("report.homework_heading"), faintLine(t("page.homework.none")))];
    });
  }

  /**
   * @param {ClassReport} term
   * @param {HomeworkCount} work
   */
  function assignment(term, work) {
    const outcome = new Outcome();
    const missing = term.rows.filter((student) => student.missing.includes(work.number));
    const takeBack = async () => {
      const request = { do: "class unassign", args: [String(work.number)], class: classroom.facts.code };
      const reply = await sendAfterAsking(request, takeBackLabels(work));
      if (outcome.showReply(reply)) await refresh();
    };
    const count = missing.length;
    const missingTitle = work.overdue
      ? t("page.homework.missing", { count })
      : t("page.homework.still_to_do", { count });
    return pane(
      "",
      spread(
        make("div", "", make("h2", "", homeworkName(work)), make("span", "faint", dueText(work))),
        button(t("page.homework.take_back"), takeBack, "small quiet"),
      ),
      outcome.element,
      make("b", "", progressText(work, term.rows.length)),
      make("progress", { max: Math.max(term.rows.length, 1), value: work.done, "aria-label": homeworkName(work) }),
      missing.length > 0 &&
        make(
          "details",
          { open: work === term.homework.at(-1) },
          make("summary", "", missingTitle),
          make(
            "div",
            "chips",
            ...missing
              .slice(0, mostMissing)
              .map((student) => button(isolated(student.name), () => showTerm(classroom, student, term.styles))),
            missing.length > mostMissing &&
              make("span", "faint", t("common.and_more", { count: missing.length - mostMissing })),
          ),
        ),
    );
  }

  const assign = form(
    async (outcome) => {
      const reply = await classroom.send("class assign", level.value, new Date(due.value).toISOString());
      if (reply?.type === "assigned") {
        outcome.say(t("page.homework.assigned", { number: reply.number, time: dayAndTime(reply.due) }));
      } else {
        outcome.showReply(reply);
      }
      await refresh();
    },
    faintLine(t("page.homework.about")),
    field(t("heading.level"), level),
    field(t("heading.due"), due),
    submit(t("page.homework.assign")),
  );
  return { element: make("div", "sided", pane(t("page.homework.set"), assign), list), refresh };
}
