// Screens on a wall cannot scroll, so what does not fit is shrunk or left out whole.
import { make, redraw, setVariables } from "../shared/dom.js";
import { t } from "../shared/language.js";

/** @import {Child} from "../shared/dom.js" */

/** @typedef {(() => void)[]} Fits what must be done once a screen is laid out */

/**
 * Draws again if the data or the window's size has changed, and then runs what draw has added to its Fits.
 * @param {Element} element
 * @param {unknown} data
 * @param {(fits: Fits) => Child[]} draw
 */
export function redrawToFit(element, data, draw) {
  /** @type {Fits} */
  const fits = [];
  redraw(element, [data, innerWidth, innerHeight], () => draw(fits));
  for (const fit of fits) fit();
}

/** @param {Element} box */
const overflows = (box) => box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1;

/**
 * Lowers a box's --scale, which its font size follows, until all of it shows.
 * @param {HTMLElement} box
 */
export function shrink(box, smallest = 0.4) {
  for (let scale = 1; scale >= smallest; scale -= 0.05) {
    setVariables(box, { scale });
    if (!overflows(box)) return;
  }
}

/**
 * Takes items off the end until the rest fit their box, and says how many are missing. The viewer's own stays.
 * @param {HTMLElement} box
 * @param {string} selector finds the items
 * @param {number} total counts those that the server left out too
 */
export function trim(box, selector, total) {
  const items = [...box.querySelectorAll(selector)];
  const spare = items.filter((item) => !item.matches(".own"));
  const more = box.appendChild(make("p", "more"));
  for (let shown = items.length; ; shown--) {
    more.textContent = total > shown ? t("common.and_more", { count: total - shown }) : "";
    if (!overflows(box) || spare.length === 0) return;
    spare.pop()?.remove();
  }
}
