// Tables and pictures of scores, for every page.
import { faintLine, isolated, make, setVariables, stack, table } from "./dom.js";
import { grouped, t } from "./language.js";

/** @import {Bin, Contest, Known, Range, ReviewStep, Standing, Table} from "./protocol.js" */

/** How many names the podium holds, shared between its steps. */
const podiumNames = 12;

/**
 * Puts an element over its part of a track.
 * @param {HTMLElement} element
 * @param {Range} whole
 * @param {Range} part
 */
export function place(element, whole, part) {
  const size = whole.max - whole.min + 1;
  return setVariables(element, {
    from: Math.max((part.min - whole.min) / size, 0),
    width: (part.max - part.min + 1) / size,
  });
}

/**
 * The parts of a track that are still possible. Those that need the liar's lie have a shade of their own.
 * @param {Range} whole
 * @param {Known} known
 */
export function bands(whole, { possible, fits, need_lie: needLie }) {
  if (!fits && !needLie) return [place(make("span", "possible"), whole, possible)];
  return [
    ...(needLie ?? []).map((range) => place(make("span", "needs-lie"), whole, range)),
    ...(fits ?? []).map((range) => place(make("span", "possible"), whole, range)),
  ];
}

/**
 * Shows a guess among the numbers that were possible, and the best of them.
 * @param {ReviewStep} step
 */
export function stepTrack(step) {
  const { guess, window, possible, best } = step;
  const ruledOut = guess < possible.min || guess > possible.max;
  const spot = Math.min(Math.max(guess, window.min), window.max);
  return make(
    "div",
    "track",
    ...bands(window, step),
    place(make("span", "best"), window, best),
    place(make("span", ruledOut ? "mark astray" : "mark"), window, { min: spot + 0.5, max: spot - 0.5 }),
  );
}

/** @param {...[label: string, value: string]} pairs */
export const figures = (...pairs) =>
  make(
    "dl",
    "figures",
    ...pairs.map(([label, value]) => make("div", "", make("dt", "", label), make("dd", "", value))),
  );

/** @param {number} rank */
export const medal = (rank) => make("span", `medal rank-${rank}`, grouped(rank));

/**
 * Adds the asker's row if it lies below those shown.
 * @template {{own?: boolean}} Row
 * @param {{rows?: Row[], you?: Row}} scores
 */
export function withOwn({ rows = [], you }) {
  return !you || rows.some((row) => row.own) ? rows : [...rows, { ...you, own: true }];
}

/** @param {{name: string, own?: boolean}} row */
export const nameCell = (row) => make("span", "", isolated(row.name), row.own && make("span", "pill", t("page.you")));

/** @param {Partial<Table>} scores */
export function standingsTable(scores) {
  const rows = withOwn(scores).map((row) => ({
    className: row.own ? "own" : "",
    cells: [row.solved > 0 ? medal(row.rank) : "–", nameCell(row), grouped(row.solved), grouped(row.guesses)],
  }));
  if (rows.length === 0) return faintLine(t("page.contest.no_scores"));
  return table(
    t("contest.standings"),
    [
      [t("page.columns.rank"), "rank"],
      [t("heading.name"), "name"],
      [t("heading.solved"), "number"],
      [t("heading.guesses"), "number"],
    ],
    rows,
  );
}

/** @param {Bin[]} bins */
export function histogram(bins) {
  const tallest = Math.max(...bins.map((bin) => bin.count), 1);
  return make(
    "ul",
    "histogram",
    ...bins.map((bin) =>
      make(
        "li",
        bin.par ? "par" : "",
        make(
          "div",
          { class: "column", "aria-hidden": "true" },
          bin.count > 0 && grouped(bin.count),
          setVariables(make("i"), { share: bin.count / tallest }),
        ),
        make("b", { "aria-hidden": "true" }, bin.label),
        make("small", { "aria-hidden": "true" }, bin.par && t("histogram.par")),
        make("span", "unseen", describeBin(bin)),
      ),
    ),
  );
}

/**
 * For screen readers.
 * @param {Bin} bin
 */
function describeBin({ label, count, par }) {
  const values = { guesses: label, players: count };
  return par ? t("page.contest.bin_par", values) : t("page.contest.bin", values);
}

/**
 * Names the parts of a guess's track.
 * @param {string} guessLabel
 * @param {{lies?: number}} [rule]
 */
export function trackLegend(guessLabel, { lies } = {}) {
  const entries = [
    ["possible", lies ? t("page.liar.fits") : t("page.review.legend.possible")],
    ...(lies ? [["needs-lie", t("page.liar.needs_lie")]] : []),
    ["best", t("heading.best_guesses")],
    ["mark", guessLabel],
  ];
  return make("p", "legend", ...entries.map(([kind, label]) => make("span", "", make("i", kind), label)));
}

/**
 * The scores that a podium shows: the standings, or the practice if nothing else was solved.
 * @param {Contest} contest
 * @returns {Table}
 */
export function finalScores(contest) {
  const {
    rows = [],
    scorers = 0,
    winners = 0,
  } = contest.scorers === 0 && contest.round?.rows ? contest.round : contest;
  return { rows: rows.filter((row) => row.solved > 0), scorers, winners };
}

/**
 * Players who tie share a step.
 * @param {Contest} contest
 */
export function podium(contest) {
  const { rows, scorers, winners } = finalScores(contest);
  if (rows.length === 0) return make("p", "thanks", t("contest.thanks"));
  const steps = [1, 2, 3].map((rank) => rows.filter((row) => row.rank === rank)).filter((tied) => tied.length > 0);
  /** @param {Standing[]} tied */
  const step = (tied) => {
    const { rank } = tied[0];
    const named = tied.slice(0, podiumNames / steps.length);
    const unnamed = (rank === 1 ? winners : tied.length) - named.length;
    // A tie that reaches the end of the rows may go on beyond them.
    const uncounted = rank > 1 && tied.at(-1) === rows.at(-1) && scorers > rows.length;
    return make(
      "li",
      `rank-${rank}`,
      make(
        "div",
        "winners",
        ...named.map((row) => make("b", "", isolated(row.name))),
        (unnamed > 0 || uncounted) &&
          make("span", "", uncounted ? t("page.and_others") : t("common.and_more", { count: unnamed })),
      ),
      make(
        "div",
        "step",
        make("b", "", grouped(rank)),
        make("small", "", t("page.contest.score", { solved: tied[0].solved, count: tied[0].guesses })),
      ),
    );
  };
  return stack(
    contest.scorers === 0 && make("p", "podium-note", t("page.contest.practice_only")),
    make("ol", "podium", ...steps.map(step)),
  );
}

export const confetti = () =>
  make(
    "div",
    { class: "confetti", "aria-hidden": "true" },
    ...Array.from({ length: 36 }, () =>
      setVariables(make("i"), { x: Math.random(), delay: Math.random(), turn: Math.random() }),
    ),
  );
