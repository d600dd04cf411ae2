// A class's gradebook: every student against every lesson and homework.
import { button, checkbox, field, ignorePressesBriefly } from "../shared/controls.js";
import { faintLine, fill, isolated, make, pane, redraw, setVariables, spread, stack } from "../shared/dom.js";
import { finder } from "../shared/finder.js";
import { day, t } from "../shared/language.js";
import { markBadge } from "../shared/marks.js";
import { exportControls } from "./export.js";
import { extraTimePill } from "./extra-time.js";
import { showMark, showMarks } from "./mark.js";

/** @import {Column, Gradebook, GradebookRow} from "../shared/protocol.js" */
/** @import {Classroom, Section} from "./classroom.js" */

/** A row may have a cell for every week of the year, and a phone must draw them all. */
const rowsAtOnce = 60;

/** @type {Record<string, [rows: number, columns: number]>} */
const arrowSteps = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/**
 * @param {Classroom} classroom
 * @returns {Section}
 */
export function gradebook(classroom) {
  /** @type {Gradebook | undefined} */
  let book;
  /**
   * Rows outlast a refresh, so that the focus and the place scrolled to do.
   * @type {Map<number | undefined, HTMLTableRowElement>}
   */
  const rows = new Map();
  const headings = make("tr");
  const body = make("tbody");
  const table = make("table", { "aria-label": t("page.gradebook.title") }, make("thead", "", headings), body);
  const grid = make("div", { class: "gradebook", hidden: true }, table);
  const hint = faintLine();
  const search = finder(draw, rowsAtOnce);
  body.addEventListener("keydown", (event) => moveFocus(body, event));
  body.addEventListener("focusin", (event) => setTabStop(body, /** @type {HTMLElement} */ (event.target)));

  async function refresh() {
    const reply = await classroom.read("class gradebook");
    if (reply?.type !== "gradebook") return;
    book = reply;
    draw();
  }

  function draw() {
    if (!book) return;
    const { columns } = book;
    fill(hint, hintText(book));
    grid.hidden = book.rows.length === 0;
    setVariables(table, { columns: columns.length });
    redraw(headings, columns, () => {
      ignorePressesBriefly();
      return [make("th", { scope: "col" }, make("span", "", t("heading.name"))), ...columns.map(columnHeading)];
    });
    const shown = search.among(book.rows).map((student) => studentRow(student, columns));
    if (shown.length !== body.rows.length || shown.some((item, i) => item !== body.rows[i])) {
      fill(body, ...shown);
      ignorePressesBriefly();
    }
    if (!body.querySelector('[tabindex="0"]')) setTabStop(body, body.querySelector("button"));
  }

  /**
   * @param {GradebookRow} student
   * @param {Column[]} columns
   */
  function studentRow(student, columns) {
    const item = rows.get(student.row) ?? make("tr", "", make("th", { scope: "row" }));
    rows.set(student.row, item);
    const { name, id, time_factor: factor } = student;
    redraw(item.cells[0], [name, id, factor], () => {
      const label = [
        make("span", "clipped", isolated(name)),
        make("small", "faint", isolated(id), " ", extraTimePill(student)),
      ];
      return [cellButton(label, () => showMarks(classroom, student))];
    });
    while (item.cells.length > columns.length + 1) item.deleteCell(-1);
    for (const [i, { key }] of columns.entries()) {
      const cell = item.cells[i + 1] ?? item.insertCell();
      const mark = student.marks[i];
      redraw(cell, [key, mark.state, mark.points], () => [
        cellButton([markBadge(mark)], () => showMark(classroom, student, key)),
      ]);
    }
    return item;
  }

  const heading = spread(make("h2", "", t("page.gradebook.title")), make("div", "", search.field));
  return { element: stack(pane("", heading, hint, grid, search.more), downloadPane(classroom)), refresh };
}

/** @param {Gradebook} book */
function hintText({ rows, columns, class: { title } }) {
  if (rows.length === 0) return t("page.roster.none");
  if (columns.length === 0) return t("gradebook.empty", { class: title });
  return t("page.gradebook.how");
}

/**
 * A lesson's heading leads to its report.
 * @param {Column} column
 */
function columnHeading({ key, label, homework, running, made_at: madeAt = "" }) {
  const name = make("span", "clipped", label);
  const date = running ? t("page.gradebook.running") : day(homework?.due ?? madeAt);
  return make(
    "th",
    { scope: "col", title: label },
    homework ? make("span", "", name) : make("a", { href: `/host/${key}#report` }, name),
    make("small", "faint", date),
  );
}

/**
 * @param {Node[]} label
 * @param {() => unknown} action
 */
function cellButton(label, action) {
  const element = button("", action);
  element.tabIndex = -1;
  fill(element, ...label);
  return element;
}

/**
 * The grid is one stop for the Tab key, however many cells it has.
 * @param {HTMLElement} body
 * @param {HTMLElement | null} control
 */
function setTabStop(body, control) {
  body.querySelector('[tabindex="0"]')?.setAttribute("tabindex", "-1");
  control?.setAttribute("tabindex", "0");
}

/**
 * @param {HTMLTableSectionElement} body
 * @param {KeyboardEvent} event
 */
function moveFocus(body, event) {
  const cell = /** @type {Element} */ (event.target).parentElement;
  if (!(event.key in arrowSteps) || event.altKey || !(cell instanceof HTMLTableCellElement)) return;
  event.preventDefault();
  const [down, right] = arrowSteps[event.key];
  const { sectionRowIndex } = /** @type {HTMLTableRowElement} */ (cell.parentElement);
  body.rows[sectionRowIndex + down]?.cells[cell.cellIndex + right]?.querySelector("button")?.focus();
}

/** @param {Classroom} classroom */
function downloadPane(classroom) {
  const zeros = checkbox();
  return pane(
    t("page.gradebook.download"),
    make("p", "", t("page.gradebook.about")),
    faintLine(t("page.gradebook.which")),
    field(t("page.gradebook.zeros"), zeros),
    exportControls(classroom, () => (zeros.checked ? ["zeros"] : [])),
  );
}
