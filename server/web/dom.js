// Text only ever enters the page as text nodes, so nothing a user typed can be markup.

/** @typedef {Node | string | false | undefined} Child */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {...Child} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, className, ...children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  fill(element, ...children);
  return element;
}

/**
 * @param {Element} element
 * @param {...Child} children
 */
export function fill(element, ...children) {
  element.replaceChildren(...children.flatMap((child) => (child ? [child] : [])));
}

/**
 * Leaves equal text alone, since a screen reader would say it again.
 * @param {Element} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
export function typed(id, type) {
  const element = document.getElementById(id);
  if (!(element instanceof type)) throw new Error(`the page has no #${id}`);
  return element;
}

/** @param {string} id */
export const byId = (id) => typed(id, HTMLElement);

/**
 * @param {string} label
 * @param {() => unknown} action
 * @param {string} [className]
 */
export function button(label, action, className = "") {
  const element = make("button", className, label);
  element.type = "button";
  element.addEventListener("click", action);
  return element;
}

/**
 * @param {string} id
 * @param {(field: (name: string) => string, pressed: string) => unknown} action
 */
export function onSubmit(id, action) {
  const form = typed(id, HTMLFormElement);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const data = new FormData(form);
    action((name) => String(data.get(name) ?? "").trim(), event.submitter?.getAttribute("value") ?? "");
  });
}

/**
 * A heading that starts with # stands over numbers.
 * @param {string} caption
 * @param {string[]} headings
 * @param {{cells: Child[], own?: boolean}[]} rows
 */
export function table(caption, headings, rows) {
  /** @param {number} column */
  const kind = (column) => (headings[column].startsWith("#") ? "number" : "");
  const head = make("tr", "", ...headings.map((heading, i) => make("th", kind(i), heading.replace(/^#(?=.)/, ""))));
  const body = rows.map((row) => make("tr", row.own ? "own" : "", ...row.cells.map((cell, i) => make("td", kind(i), cell))));
  return make("table", "", make("caption", "", caption), make("thead", "", head), make("tbody", "", ...body));
}

/** @param {number} n */
export const grouped = (n) => n.toLocaleString("en-US");
