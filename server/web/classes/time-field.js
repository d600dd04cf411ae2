// A field for a date and a time. It is in the reader's time zone, like every time on the page.
import { input } from "../shared/controls.js";
import { faintLine } from "../shared/dom.js";
import { t, withoutMarks } from "../shared/language.js";

/** The server takes no later year. */
const lastYear = 2099;

/**
 * As the field holds it.
 * @param {Date} time
 */
export const fieldValue = (time) =>
  new Date(time.getTime() - time.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);

/**
 * It takes no time in the past, and none that the clocks skip.
 * @param {Date} [initial] without one, the field may stay empty
 */
export function timeField(initial) {
  const element = input({
    type: "datetime-local",
    required: Boolean(initial),
    value: initial && fieldValue(initial),
    min: fieldValue(new Date()),
    max: `${lastYear}-12-31T23:59`,
  });
  element.addEventListener("input", () => {
    const { value, validity } = element;
    const skipped =
      value && !validity.rangeOverflow && !validity.rangeUnderflow && fieldValue(new Date(value)) !== value;
    const complaint = t("error.bad-time/skipped", { time: value.replace("T", " ") });
    element.setCustomValidity(skipped ? withoutMarks(complaint) : "");
  });
  return element;
}

/**
 * As a request gives it. It is empty for an empty field.
 * @param {HTMLInputElement} element
 */
export const timeIn = (element) => element.value && new Date(element.value).toISOString();

/** The end of the first Friday that is a day or more away. */
export function nextFriday() {
  const now = new Date();
  const daysAhead = (12 - now.getDay()) % 7 || 7;
  return new Date(now.getFullYear(), now.getMonth(), now.getDate() + daysAhead, 23, 59);
}

export function zoneLine() {
  const { timeZone } = new Intl.DateTimeFormat().resolvedOptions();
  return faintLine(t("page.homework.zone", { zone: timeZone.replaceAll("_", " ") }));
}
