// The form that sets homework.
import { checkbox, field, form, select, submit } from "../shared/controls.js";
import { faintLine, fill, make, stack } from "../shared/dom.js";
import { levelName } from "../shared/labels.js";
import { dayAndTime, sentences, t } from "../shared/language.js";
import { dueBeforeOpenText } from "./due.js";
import { nextFriday, timeField, timeIn, zoneLine } from "./time-field.js";

/** @import {Assigned} from "../shared/protocol.js" */
/** @import {Classroom} from "./classroom.js" */

/** @param {Classroom} classroom */
export function assignForm(classroom) {
  const level = select(classroom.levels.map((name) => [name, levelName(name)]));
  const due = timeField(nextFriday());
  const opens = timeField();
  const everyClass = checkbox();
  const forBots = checkbox();
  const more = make(
    "details",
    "",
    make("summary", "", t("page.homework.more")),
    stack(field(t("page.homework.opens"), opens), field(t("page.homework.every_class"), everyClass)),
  );
  // A browser cannot point to a wrong field that is folded away.
  opens.addEventListener("invalid", () => more.toggleAttribute("open", true));
  const warnings = make("p", { class: "caution", role: "status" });

  const element = form(
    async (outcome) => {
      fill(warnings);
      if (opens.value >= due.value) return outcome.say(dueBeforeOpenText(due.value, opens.value), true);
      const options = [`--from=${timeIn(opens)}`];
      if (everyClass.checked) options.push("--all");
      if (forBots.checked) options.push("--bot");
      const reply = await classroom.send("class assign", level.value, timeIn(due), ...options);
      if (reply?.type === "assigned") {
        outcome.say(assignedText(reply));
        const overlaps = sentences(...[reply, ...(reply.others ?? [])].map(overlapText));
        fill(warnings, overlaps && sentences(overlaps, t("page.homework.overlap_advice")));
        // What may be folded away must not carry over to the next homework.
        opens.value = "";
        everyClass.checked = false;
        forBots.checked = false;
        more.open = Boolean(overlaps);
        (overlaps ? warnings : outcome.element).scrollIntoView({ block: "nearest" });
      } else {
        outcome.showReply(reply);
      }
      await classroom.refresh();
    },
    faintLine(t("page.homework.about")),
    field(t("heading.level"), level),
    field(t("heading.due"), due),
    zoneLine(),
    field(t("page.homework.for_bots"), forBots),
    more,
    submit(t("page.homework.assign")),
  );
  return [element, warnings];
}

/** @param {Assigned} work */
function assignedText({ number, level, bot, due, opens, others = [], class: { title } }) {
  return sentences(
    t("homework.assigned", { number, class: title, level: levelName(level), due: dayAndTime(due) }),
    bot && t("homework.assigned_to_bots"),
    opens && t("homework.opens_later", { opens: dayAndTime(opens) }),
    ...others.map((other) => t("homework.assigned_too", { number: other.number, class: other.class.title })),
  );
}

/** @param {Assigned} work */
function overlapText({ level, due, opens, overlaps = [], class: { title } }) {
  if (overlaps.length === 0) return undefined;
  const same = overlaps.find((other) => other.due === due && other.opens === opens);
  if (same) return t("homework.identical", { class: title, number: same.number });
  const numbers = overlaps.map((other) => other.number);
  return t("homework.overlaps", { class: title, numbers, level: levelName(level) });
}
