// The screens that teach: a game's review, the theory, and a player's statistics.
import { figures, histogram, place } from "./charts.js";
import { tabs } from "./controls.js";
import { isolated, make, pane, styled, table } from "./dom.js";
import { levels } from "./menu.js";
import { act, enter, homeButton } from "./play.js";
import { decimal, grouped, levelName, words } from "./words.js";

/** @import {Request, Review, Stats, Theory} from "./shared/protocol.js" */

/** @param {string} title */
const heading = (title) => make("div", "spread heading", make("h2", "", title), homeButton());

/** @param {Review} review @param {Request[]} steps */
export function showReview(review, steps) {
  const { sum } = review;
  const totals = sum
    ? figures([words.review.perfect, decimal(sum.perfect)], [words.review.wasted, decimal(sum.wasted, true)],
      [sum.luck < 0 ? words.review.goodLuck : words.review.badLuck, decimal(sum.luck, true)], [words.review.yours, grouped(review.guesses)])
    : figures([words.review.yours, grouped(review.guesses)], [words.review.par, grouped(review.par)],
      [words.review.wasted, review.adversary ? grouped(review.waste) : decimal(review.waste)]);
  enter("review", steps,
    heading(words.review.button), pane(words.review.title(review), totals, make("p", "", words.review.advice(review))),
    review.steps.length > 0 && pane(words.review.steps,
      make("p", "legend", ...Object.entries(words.review.legend).map(([kind, label]) => make("span", "", make("i", kind), label))),
      make("ol", "steps", ...review.steps.map((_, i) => reviewStep(review, i)))));
}

/** @param {Review} review @param {number} i */
function reviewStep(review, i) {
  const { guess, verdict, window, possible, best, waste } = review.steps[i];
  const earlier = review.steps[i - 1]?.window ?? window;
  const cost = waste > 0 ? words.review.cost(waste, review.adversary) : words.review.free;
  return make("li", "",
    make("div", "spread", make("span", "", make("b", "", grouped(guess)), make("span", `said ${verdict}`, words.game.verdicts[verdict])),
      make("span", waste > 0 ? "pill wasted" : "pill good", cost)),
    make("div", "track", place(make("span", "possible"), window, possible), place(make("span", "best"), window, best),
      window.min <= guess && guess <= window.max && place(make("span", "mark"), window, { min: guess + 0.5, max: guess - 0.5 })),
    make("p", "spread faint", make("span", "", words.review.possible(possible, earlier.max - earlier.min > window.max - window.min)),
      make("span", "", words.review.best(best))));
}

/** @param {Theory} theory @param {Request[]} steps */
export function showTheory(theory, steps) {
  const chosen = levels().find(({ range }) => range?.min === theory.min && range.max === theory.max)?.name ?? "";
  const picker = tabs(words.level, levels().map(({ name }) => [name, levelName(name)]), chosen, (name) => act({ do: "theory", args: [name] }));
  picker.querySelector(":checked")?.toggleAttribute("data-focus", true);
  const halves = theory.halves.map((left) => make("li", "", styled(make("i"), { share: left / theory.most }), make("span", "", grouped(left))));
  enter("theory", steps,
    heading(words.theory.button), pane(words.theory.title, picker, make("p", "", words.theory.size(theory)),
      make("dl", "points", ...words.theory.points(theory).map(([label, value, why]) =>
        make("div", "", make("dt", "", make("b", "", value), label), make("dd", "faint", why))))),
    pane(words.theory.halving, make("p", "faint", words.theory.aboutHalving), make("ol", "halves", ...halves)));
}

/** @param {Stats} stats @param {Request[]} steps */
export function showStats(stats, steps) {
  enter("stats", steps,
    heading(words.stats.title), stats.rows.length + stats.contests.length === 0 && pane("", make("p", "faint", words.stats.none)),
    ...stats.rows.map((line) => pane(words.against(line),
      figures([words.stats.games, grouped(line.games)], [words.stats.won, grouped(line.won)],
        [words.stats.best, line.best ? grouped(line.best) : "–"], [words.stats.mean, line.mean ? decimal(line.mean) : "–"]),
      line.won > 0 && histogram(line.histogram))),
    stats.contests.length > 0 && pane(words.stats.contests, table(words.stats.contests,
      [[words.stats.contest, "name"], [words.columns.solved, "number"], [words.stats.points, "number"]],
      stats.contests.map((contest) => ({
        cells: [isolated(contest.title || contest.code), words.stats.solved(contest), contest.points === undefined ? "–" : grouped(contest.points)],
      })))));
}
