// Moving a due date, for the class or for one student.
import { cancelButton, dialog, field, form, select, submit } from "../shared/controls.js";
import { faintLine, fill, isolated, make, row } from "../shared/dom.js";
import { homeworkName } from "../shared/homework.js";
import { dayAndTime, sentences, t } from "../shared/language.js";
import { nameWithID } from "./cards.js";
import { fieldValue, nextFriday, timeField, timeIn, zoneLine } from "./time-field.js";

/** @import {Assignment, DueMoved, HomeworkCount, Student} from "../shared/protocol.js" */
/** @import {Classroom} from "./classroom.js" */

/**
 * @param {Classroom} classroom
 * @param {HomeworkCount} work
 * @param {Student[]} students
 */
export function showDueDialog(classroom, work, students) {
  const who = select([
    ["", t("page.homework.whole_class")],
    ...students.map((student) => /** @type {[string, string]} */ ([String(student.row), nameWithID(student)])),
  ]);
  const mover = dueForm(classroom, work, () => Number(who.value));
  const element = dialog(
    homeworkName(work),
    faintLine(isolated(classroom.facts.title)),
    field(t("page.homework.for"), who),
    mover.element,
    row(cancelButton(t("page.close"))),
  );

  function draw() {
    const own = work.own_dates?.find((date) => date.row === Number(who.value));
    mover.draw({ ...work, due: (own ?? work).due, own_due: Boolean(own) });
  }
  async function refresh() {
    const term = await classroom.send("class report");
    if (term?.type === "class-report") work = term.homework.find(({ number }) => number === work.number) ?? work;
    draw();
  }
  draw();
  who.addEventListener("change", draw);
  classroom.refreshWhileOpen({ element, refresh });
}

/**
 * Its draw is given the homework with the date that is to be moved, whenever that may have changed.
 * @param {Classroom} classroom
 * @param {Assignment} work
 * @param {() => number | undefined} chosenRow of the student, and none for the whole class
 */
export function dueForm(classroom, work, chosenRow) {
  const current = make("p");
  const due = timeField(nextFriday());
  const element = form(
    async (outcome) => {
      if (work.opens && new Date(due.value) <= new Date(work.opens)) {
        return outcome.say(dueBeforeOpenText(due.value, work.opens), true);
      }
      const student = chosenRow();
      const forOne = student ? ["--for", `#${student}`] : [];
      const reply = await classroom.send("class due", String(work.number), timeIn(due), ...forOne);
      if (reply?.type === "due-moved") {
        draw(reply);
        element.reset(); // it is saved, so from now on the field follows
        outcome.say(movedText(reply));
      } else {
        outcome.showReply(reply);
      }
      await classroom.refresh();
    },
    current,
    field(t("page.homework.new_due"), due),
    zoneLine(),
    submit(t("page.homework.move")),
  );

  /** @param {Assignment} now */
  function draw(now) {
    const date = new Date(now.due);
    const time = { due: dayAndTime(now.due) };
    fill(current, now.own_due ? t("why.own_due", time) : t("page.homework.class_due", time));
    due.defaultValue = fieldValue(date > new Date() ? date : nextFriday()); // which leaves alone what she has typed
  }
  return { element, draw };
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
  const was = t("homework.moved_from", { due: dayAndTime(moved.was) });
  const { title } = moved.class;
  if (student) {
    return sentences(
      t("homework.moved_for_one", { number, class: title, due, name: student.name }),
      was,
      moved.class_due && t("homework.moved_before_class", { due: dayAndTime(moved.class_due) }),
    );
  }
  return sentences(
    t("homework.moved", { number, class: title, due }),
    was,
    count > 0 && t("homework.keep_later", { count }),
  );
}
