// The parts that a contest's report and a class's report share: the picture, whom to help, and every student.
import { button } from "./controls.js";
import { faintLine, fill, isolated, make, pane, spread, table } from "./dom.js";
import { finder } from "./finder.js";
import { t, withoutMarks } from "./language.js";
import { initials, styleClass, styleName } from "./report-picture.js";
import { questionToAsk } from "./search.js";

/** @import {Child} from "./dom.js" */
/** @import {StyleCount} from "./protocol.js" */

const mostToHelp = 5;

/**
 * Gives the students who share a name a longer one.
 * @template {{name: string}} Row
 * @param {Row[]} students
 * @param {(student: Row) => string} longerName
 * @returns {Row[]}
 */
export function withDistinctNames(students, longerName) {
  /** @type {Map<string, number>} */
  const counts = new Map();
  for (const { name } of students) counts.set(name, (counts.get(name) ?? 0) + 1);
  return students.map((student) =>
    counts.get(student.name) === 1 ? student : { ...student, name: withoutMarks(longerName(student)) },
  );
}

/** @param {HTMLElement} drawn */
export const picturePane = (drawn) =>
  pane(
    "",
    spread(make("h2", "", t("page.report.picture")), make("small", "faint", t("page.report.about_picture"))),
    drawn,
  );

/** @param {...Child} more */
export const nothingYet = (...more) => pane(t("page.report.empty"), faintLine(t("page.report.about_empty")), ...more);

/**
 * @template {{name: string, style: string, not_solving?: boolean, advice?: string}} Row
 * @param {string} title
 * @param {Row[]} students
 * @param {StyleCount[]} styles
 * @param {(student: Row) => unknown} open
 */
export function helpPane(title, students, styles, open) {
  return pane(
    title,
    students.length === 0 && faintLine(t("page.report.nobody")),
    ...students.slice(0, mostToHelp).map((student) => {
      const element = button("", () => open(student), `visit ${styleClass(student.style)}`);
      const trouble = student.not_solving ? t("report.not_solving") : styleName(student.style);
      fill(
        element,
        make("span", { class: "dot", "aria-hidden": "true", "data-initials": initials(student.name) }),
        make("span", "", make("b", "", isolated(student.name)), !student.advice && make("small", "", trouble)),
        make("span", "ask", student.advice ?? questionToAsk(styles, student.style)),
      );
      return element;
    }),
    students.length > mostToHelp && faintLine(t("common.and_more", { count: students.length - mostToHelp })),
  );
}

/**
 * The pane that lists every student. Its search field outlasts a refresh.
 * @template {{name: string}} Row
 */
export class StudentTable {
  #finder = finder(() => this.#draw());
  #table = make("div", { class: "everybody", tabindex: 0 });
  #draw = () => {};
  element = pane(
    "",
    spread(make("h2", "", t("page.report.everybody")), this.#finder.field),
    this.#table,
    this.#finder.more,
  );

  constructor() {
    this.element.hidden = true;
  }

  /**
   * @param {Row[]} students
   * @param {string[]} headings
   * @param {(student: Row) => Child[]} cells
   * @param {(student: Row) => unknown} open
   */
  show(students, headings, cells, open) {
    this.element.hidden = students.length === 0;
    this.#draw = () =>
      fill(
        this.#table,
        table(
          t("page.report.everybody"),
          [[t("heading.name"), "name"], ...headings.map((heading) => /** @type {[string]} */ ([heading]))],
          this.#finder
            .among(students)
            .map((student) => ({
              cells: [button(isolated(student.name), () => open(student), "plain"), ...cells(student)],
            })),
        ),
      );
    this.#draw();
  }
}
