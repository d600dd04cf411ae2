// One student's search, guess by guess, in a dialog over the report.
import { stepTrack, trackLegend } from "./charts.js";
import { cancelButton, dialog, Outcome, select } from "./controls.js";
import { fill, isolated, make, stack } from "./dom.js";
import { gameName, levelName, rangeText, verdictName } from "./labels.js";
import { dayAndTime, grouped, minutes, sentences, t } from "./language.js";
import { styleClass, styleTag } from "./report-picture.js";

/** @import {Child} from "./dom.js" */
/** @import {Pace, PlayedGame, Reply, Review, ReviewStep, StyleCount} from "./protocol.js" */

/** Less waste than this would be shown as none. */
const leastWaste = 0.05;

/**
 * What to ask a student of some style.
 * @param {StyleCount[]} styles
 * @param {string} style
 */
export const questionToAsk = (styles, style) =>
  t("page.report.quoted", {
    question: styles.find((other) => other.style === style)?.ask ?? t("report.first_question"),
  });

/** @param {{status: string, guesses: number}} game */
export function gameResult({ status, guesses: count }) {
  if (status === "solved") return t("common.guesses", { count });
  if (status === "open") return t("page.report.playing", { count });
  return t("page.report.unsolved", { count });
}

/** @param {PlayedGame} game */
export function playedLabel({ at, contest_title: title, contest: code = "", round, level, practice, void: struck }) {
  const time = dayAndTime(at);
  if (!round) return t("page.search.played_solo", { time, level: levelName(level) });
  const contest = title || code;
  if (struck) return t("page.search.played_void", { time, contest, round });
  if (practice) return t("page.search.played_practice", { time, contest, round });
  return t("page.search.played_round", { time, contest, round });
}

/**
 * A game's playing time, which only its teachers are sent.
 * @param {Pace} pace
 */
export function paceNote({ playing_time: seconds, too_fast: tooFast }) {
  if (seconds === undefined) return undefined;
  const time = minutes(seconds);
  if (tooFast) return make("span", "caution", t("review.too_fast", { time }));
  return make("span", "faint", t("review.playing_time", { time }));
}

/**
 * @param {Review} review
 * @param {number} i
 */
function stepRow({ steps, lie }, i) {
  const { guess, verdict, window, possible } = steps[i];
  const earlier = steps[i - 1]?.window ?? window;
  const zoomed = earlier.max - earlier.min > window.max - window.min;
  const ruledOut = guess < possible.min || guess > possible.max;
  const lied = lie === i + 1;
  return make(
    "li",
    { "data-zoom": zoomed && t("page.search.zoomed", { range: rangeText(window) }) },
    make(
      "span",
      { class: `said ${verdict} ${lied ? "lie" : ""}`, title: verdictName(verdict) },
      grouped(guess),
      make("span", "unseen", verdictName(verdict)),
    ),
    stepTrack(steps[i]),
    make(
      "small",
      ruledOut ? "astray" : "faint",
      sentences(lied && t("puzzle.liar.lie"), ruledOut ? t("page.search.ruled_out") : stepCost(steps[i])),
    ),
  );
}

/** @param {ReviewStep} step */
function stepCost({ lost, waste }) {
  if (lost) return t("who.out_of_eggs");
  return waste >= leastWaste && t("page.search.wasted", { waste: Math.round(waste * 10) / 10 });
}

/**
 * @param {Review} review
 * @param {StyleCount[]} styles
 * @returns {Child[]}
 */
export function searchDetails(review, styles) {
  return [
    review.puzzle ? make("p", "caution", review.summary) : diagnosis(review.style ?? "", styles),
    make(
      "p",
      "spread",
      make("b", "", gameResult(review)),
      make("span", "faint", t("page.search.score", { game: gameName(review), par: review.par })),
    ),
    paceNote(review),
    ...searchTrail(review),
  ];
}

/**
 * @param {string} style
 * @param {StyleCount[]} styles
 */
function diagnosis(style, styles) {
  const means = styles.find((other) => other.style === style)?.means ?? t("page.report.no_style");
  return make(
    "div",
    `diagnosis ${styleClass(style)}`,
    make("p", "", styleTag(style), " ", means),
    make("p", "", make("small", "", t("page.search.ask_next")), make("b", "", questionToAsk(styles, style))),
  );
}

/**
 * @param {Review} review
 * @returns {Child[]}
 */
export const searchTrail = (review) => [
  review.steps.length > 0 && trackLegend(t("page.search.guess"), review),
  make("ol", "trail", ...review.steps.map((_, i) => stepRow(review, i))),
];

/** @param {Reply | undefined} reply */
export function refusalLine(reply) {
  const outcome = new Outcome();
  outcome.showReply(reply);
  return outcome.element;
}

/**
 * @param {string} name
 * @param {string[]} games their labels
 * @param {number} chosen
 * @param {(game: number) => Promise<Child[]> | Child[]} draw
 * @param {...Child} more
 */
export async function showGames(name, games, chosen, draw, ...more) {
  const picker = select(games.map((label, i) => [String(i), label]));
  const body = stack(...(await draw(chosen)));
  picker.selectedIndex = chosen;
  picker.setAttribute("aria-label", t("heading.game"));
  picker.addEventListener("change", async () => {
    body.setAttribute("aria-busy", "true");
    fill(body, ...(await draw(picker.selectedIndex)));
    body.removeAttribute("aria-busy");
  });
  dialog(isolated(name), cancelButton(t("page.close")), games.length > 0 && picker, body, ...more).classList.add(
    "search",
  );
}
