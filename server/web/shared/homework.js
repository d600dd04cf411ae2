// One student's homework, as they and their teacher see it.
import { make } from "./dom.js";
import { levelName } from "./labels.js";
import { dayAndTime, t } from "./language.js";

/** @import {Assignment, HomeworkRow} from "./protocol.js" */

/**
 * @param {HomeworkRow[]} rows
 * @param {(work: HomeworkRow) => HTMLElement} [control]
 */
export const homeworkList = (rows, control) =>
  make(
    "ul",
    "lines homework",
    ...rows.map((work) =>
      make(
        "li",
        "spread",
        make(
          "div",
          "",
          make("b", "", homeworkName(work)),
          statePill(work),
          make("small", "faint", work.guesses ? bestTry(work) : dueText(work)),
        ),
        control?.(work),
      ),
    ),
  );

/** @param {Assignment} work */
export const homeworkName = ({ number, level }) => t("page.homework.name", { number, level: levelName(level) });

/** @param {Assignment} work */
export function dueText({ due, overdue }) {
  const time = dayAndTime(due);
  return overdue ? t("page.homework.was_due", { time }) : t("page.homework.is_due", { time });
}

/** @param {HomeworkRow} work */
function statePill({ guesses, late, overdue }) {
  if (guesses) return make("span", "pill good", late ? t("homework.late") : t("homework.done"));
  if (overdue) return make("span", "pill stuck", t("homework.overdue"));
  return make("span", "pill away", t("homework.to_do"));
}

/** @param {HomeworkRow} work */
function bestTry({ guesses, par, points = 0 }) {
  return t("page.homework.best", { guesses: t("common.guesses", { count: guesses }), par, count: points });
}
