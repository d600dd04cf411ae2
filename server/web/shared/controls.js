// Buttons, forms and dialogs that act once, show that they are waiting, and ignore a press meant for something else.
import { fill, make, row } from "./dom.js";
import { sentences, t } from "./language.js";

/** @import {Attributes, Child} from "./dom.js" */
/** @import {Reply} from "./protocol.js" */

/** @typedef {{title: string, text: string, yes: string}} Question */

/** A little longer than a double tap. */
const ignoreTime = 450;
/** For the controls within an element marked data-rapid, which are meant to be pressed again and again. */
const rapidIgnoreTime = 200;
/** @type {WeakMap<Element, number>} */
const ignoreTimers = new WeakMap();
let ignoringSince = 0;

/**
 * Ignores presses for a moment: after one, and whenever controls appear or move.
 * @param {Element} within what has changed, if that moves nothing outside it
 */
export function ignorePressesBriefly(within = document.body) {
  clearTimeout(ignoreTimers.get(within));
  if (within === document.body) ignoringSince = performance.now();
  within.toggleAttribute("data-settling", true);
  const settle = () => within.removeAttribute("data-settling");
  ignoreTimers.set(within, setTimeout(settle, ignoreTime));
}

addEventListener(
  "click",
  (event) => {
    const control = event.target instanceof Element && event.target.closest("button, a, summary, [data-guarded]");
    // Enter in a field arrives as a click on its form's button, and is always meant.
    if (!control || (event.detail === 0 && control.matches("[type=submit]"))) return;
    const rapidAndMeant = control.closest("[data-rapid]") && performance.now() - ignoringSince > rapidIgnoreTime;
    if (rapidAndMeant || !control.closest("[data-settling]")) return ignorePressesBriefly();
    event.preventDefault();
    event.stopPropagation();
  },
  { capture: true },
);

/**
 * @param {HTMLElement} control
 * @param {() => unknown} action
 */
async function once(control, action) {
  if (control.hasAttribute("aria-busy")) return;
  control.setAttribute("aria-busy", "true");
  try {
    await action();
  } finally {
    control.removeAttribute("aria-busy");
  }
}

/**
 * The button is busy until its action's promise settles.
 * @param {Child} label
 * @param {() => unknown} action
 */
export function button(label, action, className = "") {
  const element = make("button", { type: "button", class: className }, label);
  element.addEventListener("click", () => once(element, action));
  return element;
}

/**
 * @param {Child} label
 * @param {string} href
 */
export const linkButton = (label, href, className = "") => make("a", { href, class: `button ${className}` }, label);

/** @param {Child} label */
export const submit = (label, className = "primary") => make("button", { type: "submit", class: className }, label);

/** @param {Attributes} [attributes] */
export const input = (attributes) =>
  make("input", {
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
    maxlength: 200,
    required: true,
    ...attributes,
  });

/** @param {[value: string, label: string][]} options */
export const select = (options) =>
  make("select", "", ...options.map(([value, label]) => make("option", { value }, label)));

export const checkbox = () => make("input", { type: "checkbox" });

/**
 * @param {Child} label
 * @param {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} control
 */
export const field = (label, control) =>
  control.type === "checkbox"
    ? make("label", "check", control, make("span", "", label))
    : make("label", "field", make("span", "", label), control);

/**
 * One of a few, as a row of tabs.
 * @param {string} label
 * @param {[value: string, label: string][]} options
 * @param {string} chosen
 * @param {(value: string) => unknown} choose
 */
export function tabs(label, options, chosen, choose) {
  return make(
    "div",
    { class: "tabs", role: "radiogroup", "aria-label": label },
    ...options.map(([value, text]) => {
      const radio = make("input", { type: "radio", name: label, value, checked: value === chosen });
      radio.addEventListener("change", () => choose(value));
      return make("label", "", radio, make("span", "", text));
    }),
  );
}

/** Outcome is the line beside a control that says what came of using it. */
export class Outcome {
  element = make("p", { class: "outcome", role: "status" });
  #facts = "";

  say(text = "", bad = false) {
    this.element.classList.toggle("bad", bad);
    fill(this.element, text && make("span", "", text));
    if (bad) this.element.scrollIntoView({ block: "nearest" });
  }

  /**
   * What was said goes when the facts that it was about change.
   * @param {unknown} facts
   */
  follow(facts) {
    const key = JSON.stringify(facts);
    if (key !== this.#facts) this.say();
    this.#facts = key;
  }

  /**
   * Reports whether the request worked.
   * @param {Reply | undefined | null} reply undefined if it was lost, and null if the user said no
   */
  showReply(reply) {
    if (reply === null) return false;
    const worked = Boolean(reply) && reply?.type !== "error" && reply?.type !== "bye";
    const messages = reply
      ? [reply, ...(reply.also ?? [])].map((part) => part.message)
      : [t("page.connection.unanswered")];
    this.say(sentences(...messages), !worked);
    return worked;
  }
}

/**
 * A form with its own Outcome. It takes no second submission while the first is under way.
 * @param {(outcome: Outcome) => unknown} action
 * @param {...Child} children
 */
export function form(action, ...children) {
  const outcome = new Outcome();
  const element = make("form", "", ...children, outcome.element);
  element.addEventListener("submit", (event) => {
    event.preventDefault();
    once(element, () => {
      outcome.say();
      return action(outcome);
    });
  });
  return element;
}

/**
 * Opens a dialog, which goes when it is closed.
 * @param {Child} title
 * @param {...Child} children
 */
export function dialog(title, ...children) {
  const heading = make("h2", { id: "dialog-title", tabindex: -1 }, title);
  const element = make("dialog", { class: "pane", "aria-labelledby": heading.id }, heading, ...children);
  closeDialog();
  element.addEventListener("close", () => element.remove());
  document.body.append(element);
  element.showModal();
  (element.querySelector("input") ?? heading).focus();
  ignorePressesBriefly();
  return element;
}

export function closeDialog() {
  for (const open of document.querySelectorAll("dialog")) open.close();
}

export const cancelButton = (label = t("page.cancel")) => button(label, closeDialog);

/**
 * Asks before something that cannot be undone. A change of screen answers no.
 * @param {Question} question
 * @param {...Child} more
 * @returns {Promise<boolean>}
 */
export function confirmed({ title, text, yes }, ...more) {
  return new Promise((resolve) => {
    const element = dialog(
      title,
      make("p", "", text),
      ...more,
      row(
        cancelButton(),
        button(yes, () => element.close("yes"), "danger"),
      ),
    );
    element.addEventListener("close", () => resolve(element.returnValue === "yes"));
  });
}
