// What a student's page and a teacher's both call homework.
import { levelName } from "./labels.js";
import { dayAndTime, t } from "./language.js";

/** @import {Assignment} from "./protocol.js" */

/** @param {Assignment} work */
export function homeworkName({ number, level, bot }) {
  const name = levelName(level);
  return t("page.homework.name", { number, level: bot ? t("homework.level_for_bots", { level: name }) : name });
}

/** @param {Assignment} work */
export function dueText({ due, overdue, opens }) {
  const time = dayAndTime(due);
  if (opens) return t("page.homework.opens_and_due", { opens: dayAndTime(opens), due: time });
  return overdue ? t("page.homework.was_due", { time }) : t("page.homework.is_due", { time });
}
