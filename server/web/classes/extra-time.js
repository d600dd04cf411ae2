// A student's extra time in rounds.
import { field, form, Outcome, select, submit } from "../shared/controls.js";
import { make, redraw, row } from "../shared/dom.js";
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
 * Its draw takes the student as they are now, so that Save does not undo what another teacher has set.
 * @param {Classroom} classroom
 * @param {Student} student
 */
export function extraTimeForm(classroom, student) {
  const picker = select([]);
  const saved = new Outcome();

  /** @param {Student} student */
  function draw({ time_factor: current = 1 }) {
    const factors = [...new Set([...usualFactors, current])].sort((a, b) => a - b);
    saved.follow(current);
    redraw(picker, current, () =>
      factors.map((factor) => new Option(factorName(factor), String(factor), false, factor === current)),
    );
  }

  async function save() {
    saved.say();
    const reply = await classroom.send("class time", `#${student.row}`, `${picker.value}x`);
    if (reply?.type === "time-set") draw(reply.student);
    saved.showReply(reply);
    await classroom.refresh();
  }

  draw(student);
  const controls = row(field(t("page.time.in_rounds"), picker), submit(t("page.save")));
  return { element: form(save, controls, saved.element), draw };
}
