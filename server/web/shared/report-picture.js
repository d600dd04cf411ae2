// The picture of a class: a lane for each style, a column for each milestone, and a dot for each student.
import { button } from "./controls.js";
import { make, setVariables, svg } from "./dom.js";
import { grouped, t, withoutMarks } from "./language.js";

/** @import {Child} from "./dom.js" */
/** @import {StyleCount} from "./protocol.js" */

/**
 * A student's way through the milestones.
 * @typedef {object} Path
 * @property {string} name
 * @property {(string | undefined)[]} styles one a milestone: none where they did not play, and empty after too few
 * guesses
 * @property {(milestone: number) => unknown} open shows their search
 */

/** Beyond so many students, dots are too small for initials. */
const mostInitialled = 70;
const mostDots = 100;
/** The width in pixels of the fullest ribbon. */
const widestRibbon = 22;

/** @param {string} style */
export const styleClass = (style) => `style-${style || "none"}`;

/** @type {Record<string, string>} */
const styleKeys = {
  halving: "page.style.halving",
  near: "page.style.near",
  stepping: "page.style.stepping",
  scattered: "page.style.scattered",
  ignoring: "page.style.ignoring",
};

/** @param {string} style is empty after too few guesses */
export const styleName = (style) => (style ? t(styleKeys[style]) : t("page.style.none"));

/**
 * @param {string} style
 * @param {Child} [label]
 */
export const styleTag = (style, label = styleName(style)) => make("span", `tag ${styleClass(style)}`, label);

/** @param {string} name may end with an ID in brackets */
export function initials(name) {
  const words = name.replace(/ \(.*\)$/, "").split(" ");
  const letters = words.flatMap((word) => word.match(/[\p{L}\p{N}]/u) ?? []);
  return letters
    .filter((_, i) => i === 0 || i === letters.length - 1)
    .join("")
    .toUpperCase();
}

/**
 * A ribbon joins two lanes' first lines, so it needs to know no lane's height.
 * @param {number} from
 * @param {number} to
 * @param {number} width
 */
function ribbon(from, to, width) {
  const start = from > to ? 1 : 0;
  const end = from < to ? 1 : 0;
  return svg(
    "svg",
    { viewBox: "0 0 1 1", preserveAspectRatio: "none", "aria-hidden": "true" },
    svg("path", { d: `M0 ${start}C.5 ${start} .5 ${end} 1 ${end}`, "stroke-width": width }),
  );
}

/**
 * Counts the students who went from each lane to each lane, between a milestone and the next.
 * @param {number} milestone
 * @param {{style: string}[]} lanes
 * @param {Path[]} paths
 */
function movesAfter(milestone, lanes, paths) {
  return lanes.flatMap((start, from) => {
    const starters = paths.filter((path) => path.styles[milestone] === start.style);
    return lanes.map(({ style }, to) => {
      const count = starters.filter((path) => path.styles[milestone + 1] === style).length;
      return { milestone, from, to, style, count };
    });
  });
}

/**
 * The more students there are, the smaller their dots.
 * @param {number} students
 */
function densityClass(students) {
  if (students > mostInitialled) return "crowded";
  return students > mostInitialled / 2 ? "busy" : "";
}

/**
 * @param {StyleCount[]} styles
 * @param {[name: string, about?: string][]} milestones
 * @param {Path[]} paths
 */
export function picture(styles, milestones, paths) {
  const lanes = [
    ...styles,
    ...(paths.some((path) => path.styles.includes("")) ? [{ style: "", means: t("page.report.no_style") }] : []),
  ];
  /** @type {Map<Path, HTMLElement[]>} */
  const dots = new Map(paths.map((path) => [path, []]));
  /**
   * @param {HTMLElement} element
   * @param {number} lane
   * @param {number} column
   */
  const at = (element, lane, column, span = 1) => setVariables(element, { row: lane + 2, column, span });

  /**
   * A keyboard skips the dots, and uses the table below the picture.
   * @param {Path} path
   * @param {string} style
   * @param {number} milestone
   */
  function dot(path, style, milestone) {
    const element = button("", () => path.open(milestone), "dot");
    element.tabIndex = -1;
    Object.assign(element.dataset, { name: path.name, initials: initials(path.name) });
    const label = t("page.report.dot", { name: path.name, style: styleName(style), when: milestones[milestone][0] });
    element.setAttribute("aria-label", withoutMarks(label));
    dots.get(path)?.push(element);
    for (const event of ["pointerenter", "pointerleave"]) {
      element.addEventListener(event, () =>
        dots.get(path)?.forEach((same) => same.classList.toggle("traced", event === "pointerenter")),
      );
    }
    return element;
  }

  const cells = lanes.flatMap(({ style, means }, lane) => [
    at(
      make("div", `lane ${styleClass(style)}`, make("b", "", styleName(style)), make("small", "faint", means)),
      lane,
      1,
    ),
    ...milestones.map((_, milestone) => {
      const here = paths.filter((path) => path.styles[milestone] === style);
      return at(
        make(
          "div",
          `crowd ${styleClass(style)} ${here.length > 0 ? "" : "nobody"}`,
          make("b", "", grouped(here.length)),
          ...here.slice(0, mostDots).map((path) => dot(path, style, milestone)),
          here.length > mostDots && make("small", "", t("page.report.more", { count: here.length - mostDots })),
        ),
        lane,
        2 * milestone + 2,
      );
    }),
  ]);

  const moves = milestones.slice(1).flatMap((_, milestone) => movesAfter(milestone, lanes, paths));
  const fullest = Math.max(...moves.map((move) => move.count), 6);
  const ribbons = moves
    .filter((move) => move.count > 0)
    .map(({ milestone, from, to, style, count }) =>
      at(
        make("div", `ribbon ${styleClass(style)}`, ribbon(from, to, Math.max((widestRibbon * count) / fullest, 1.5))),
        Math.min(from, to),
        2 * milestone + 3,
        Math.abs(from - to) || 1,
      ),
    );

  const headings = milestones.map(([name, about], milestone) =>
    at(make("div", "milestone", make("b", "", name), about && make("small", "faint", about)), -1, 2 * milestone + 2),
  );
  const element = make("div", `picture ${densityClass(paths.length)}`, ...headings, ...ribbons, ...cells);
  return setVariables(element, { columns: milestones.map(() => "minmax(0, 1fr)").join(" var(--between) ") });
}
