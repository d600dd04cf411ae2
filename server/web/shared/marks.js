// A mark, and how it came about, as its student and their teacher see it.
import { make } from "./dom.js";
import { dayAndTime, grouped, sentences, t } from "./language.js";

/** @import {ExplainedMark, Mark} from "./protocol.js" */

/**
 * The states that need a word besides their colour.
 * @type {Record<string, string>}
 */
const stateKeys = { late: "homework.late", missing: "mark.missing", excused: "mark.excused", changed: "mark.changed" };

/**
 * The points, and a word for how they stand.
 * @param {Mark} mark
 */
export function markBadge({ state, points }) {
  const word = state in stateKeys && make("small", "", t(stateKeys[state]));
  const number = points !== undefined && make("b", "", grouped(points));
  const blank = !word && !number && make("span", "unseen", t("why.no_games"));
  return make("span", `grade grade-${state}`, number, " ", word, blank);
}

/**
 * What the mark's own explanation leaves out, since its dates are in the reader's time zone.
 * @param {ExplainedMark} mark
 */
export function markNotes({ changed_at: changedAt, homework, running }) {
  return sentences(
    changedAt && t("why.changed_at", { time: dayAndTime(changedAt) }),
    homework?.own_due && t("why.own_due", { due: dayAndTime(homework.due) }),
    running && t("why.running"),
  );
}

/**
 * @param {ExplainedMark[]} marks
 * @param {(mark: ExplainedMark) => HTMLElement} [control]
 */
export const markList = (marks, control) =>
  make(
    "ul",
    "lines marks",
    ...marks.map((mark) =>
      make(
        "li",
        "spread",
        markBadge(mark),
        make("div", "", make("span", "", mark.why), make("small", "faint", markNotes(mark))),
        control?.(mark),
      ),
    ),
  );
