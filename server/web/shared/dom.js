// Text only ever enters the page as text nodes, so nothing a user typed can be markup.

/** @typedef {Node | string | false | undefined} Child */
/** @typedef {Record<string, string | number | boolean | undefined>} Attributes */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string | Attributes} [attributes] or only the class
 * @param {...Child} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, attributes = "", ...children) {
  return withContent(document.createElement(tag), attributes, children);
}

/**
 * @param {string} tag
 * @param {Attributes} attributes
 * @param {...Child} children
 */
export function svg(tag, attributes, ...children) {
  return withContent(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * @template {Element} E
 * @param {E} element
 * @param {string | Attributes} attributes
 * @param {Child[]} children
 */
function withContent(element, attributes, children) {
  for (const [name, value] of Object.entries(typeof attributes === "string" ? { class: attributes } : attributes)) {
    if (value || value === 0) element.setAttribute(name, value === true ? "" : String(value));
  }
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
 * Sets CSS variables, which the Content-Security-Policy does not allow in an attribute.
 * @template {HTMLElement} E
 * @param {E} element
 * @param {Record<string, string | number>} variables
 */
export function setVariables(element, variables) {
  for (const [name, value] of Object.entries(variables)) element.style.setProperty(`--${name}`, String(value));
  return element;
}

/** @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();

/**
 * Fills an element only if its data has changed, so that focus, selection and a press under way survive a refresh.
 * @param {Element} element
 * @param {unknown} data
 * @param {() => Child[]} draw
 */
export function redraw(element, data, draw) {
  const key = JSON.stringify(data) ?? "";
  if (drawnFrom.get(element) === key) return;
  drawnFrom.set(element, key);
  fill(element, ...draw());
}

/**
 * An element of index.html.
 * @param {string} id
 */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * A user's text, whose direction must not leak into what surrounds it.
 * @param {string} text
 */
export const isolated = (text) => make("bdi", "", text);

/**
 * @param {Child} title
 * @param {...Child} children
 */
export const pane = (title, ...children) => make("section", "pane", title && make("h2", "", title), ...children);

/** @param {...Child} children */
export const row = (...children) => make("div", "row", ...children);

/**
 * A row whose children are pushed apart.
 * @param {...Child} children
 */
export const spread = (...children) => make("div", "spread", ...children);

/** @param {...Child} children */
export const stack = (...children) => make("div", "stack", ...children);

/** @param {...Child} children */
export const faintLine = (...children) => make("p", "faint", ...children);

/**
 * @param {string} label names the table for screen readers
 * @param {[heading: string, className?: string][]} columns
 * @param {{cells: Child[], className?: string}[]} rows
 */
export function table(label, columns, rows) {
  const head = make("tr", "", ...columns.map(([heading, className]) => make("th", className, heading)));
  const body = rows.map(({ cells, className }) =>
    make("tr", className, ...cells.map((cell, i) => make("td", columns[i][1], cell))),
  );
  return make("table", { "aria-label": label }, make("thead", "", head), make("tbody", "", ...body));
}

/**
 * Saves a file.
 * @param {string} name
 * @param {BlobPart} content
 * @param {string} type
 */
export function download(name, content, type) {
  const anchor = make("a", { href: URL.createObjectURL(new Blob([content], { type })), download: name });
  anchor.click();
  setTimeout(() => URL.revokeObjectURL(anchor.href), 60_000);
}

/** @param {string} text */
export const fromBase64 = (text) => Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0));
