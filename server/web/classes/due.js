// Moving a due date, for the class or for one student.
import { cancelButton, dialog, field, form, select, submit } from "../shared/controls.js";
import { faintLine, isolated, row } from "../shared/dom.js";
import { homeworkName } from "../shared/homework.js";
import { dayAndTime, sentences, t } from "../shared/language.js";
import { nameWithID } from "./cards.js";
import { nextFriday, timeField, timeIn, zoneLine } from "./time-field.js";

/** @import {Assignment, DueMoved, Student} from "../shared/protocol.js" */
/** @import {Classroom} from "./classroom.js" */

/**
 * @param {Classroom} classroom
 * @param {Assignment} work
 * @param {Student[]} students
 */
export function showDueDialog(classroom, work, students) {
  const who = select([
    ["", t("page.homework.whole_class")],
    ...students.map((student) => /** @type {[string, string]} */ ([String(student.row), nameWithID(student)])),
  ]);
  dialog(
    homeworkName(work),
    faintLine(isolated(classroom.facts.title)),
    field(t("page.homework.for"), who),
    dueForm(classroom, work, () => Number(who.value)),
    row(cancelButton(t("page.close"))),
  );
}

/**
 * @param {Classroom} classroom
 * @param {Assignment} work
 * @param {() => number | undefined} chosenRow of the student, and none for the whole class
 */
export function dueForm(classroom, work, chosenRow) {
  const due = timeField(new Date(work.due) > new Date() ? new Date(work.due) : nextFriday());
  return form(
    async (outcome) => {
      if (work.opens && new Date(due.value) <= new Date(work.opens)) {
        return outcome.say(dueBeforeOpenText(due.value, work.opens), true);
      }
      const student = chosenRow();
      const forOne = student ? ["--for", `#${student}`] : [];
      const reply = await classroom.send("class due", String(work.number), timeIn(due), ...forOne);
      if (reply?.type === "due-moved") outcome.say(movedText(reply));
      else outcome.showReply(reply);
      await classroom.refresh();
    },
    field(t("page.homework.new_due"), due),
    zoneLine(),
    submit(t("page.homework.move")),
  );
}

/**
 * The server would say the same, in its own time zone.
 * @param {string} due
 * @param {string} opens
 */
export const dueBeforeOpenText = (due, opens) =>
  t("error.bad-time/before-open", { due: dayAndTime(due), opens: dayAndTime(opens) });

/** @param {DueMoved} moved */
function movedText({ number, student, keep_later: count = 0, ...moved }) {
  const due = dayAndTime(moved.due);
  const { title } = moved.class;
  if (student) {
    return sentences(
      t("homework.moved_for_one", { number, class: title, due, name: student.name }),
      moved.class_due && t("homework.moved_before_class", { due: dayAndTime(moved.class_due) }),
    );
  }
  return sentences(
    t("homework.moved", { number, class: title, due }),
    count > 0 && t("homework.keep_later", { count }),
  );
}
