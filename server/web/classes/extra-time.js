// A student's extra time in rounds.
import { field, form, select, submit } from "../shared/controls.js";
import { make, row } from "../shared/dom.js";
import { t } from "../shared/language.js";

/** @import {Student} from "../shared/protocol.js" */
/** @import {Classroom} from "./classroom.js" */

const usualFactors = [1, 1.25, 1.5, 1.75, 2, 2.5, 3];

/** @param {number} factor */
const factorName = (factor) => (factor === 1 ? t("page.time.none") : t("time.note", { factor }));

/** @param {Student} student */
export const extraTimePill = ({ time_factor: factor }) =>
  factor ? make("span", "pill", factorName(factor)) : undefined;

/**
 * @param {Classroom} classroom
 * @param {Student} student
 */
export function extraTimeForm(classroom, student) {
  const current = student.time_factor ?? 1;
  const factors = [...new Set([...usualFactors, current])].sort((a, b) => a - b);
  const picker = select(factors.map((factor) => [String(factor), factorName(factor)]));
  picker.value = String(current);
  return form(
    async (outcome) => {
      outcome.showReply(await classroom.send("class time", `#${student.row}`, `${picker.value}x`));
      await classroom.refresh();
    },
    row(field(t("page.time.in_rounds"), picker), submit(t("page.save"))),
  );
}
