// The screens that teach: a game's review, the theory, and a player's statistics.
import { figures, histogram, place, stepTrack, trackLegend } from "../shared/charts.js";
import { button, tabs } from "../shared/controls.js";
import { faintLine, isolated, make, pane, row, setVariables, spread, table } from "../shared/dom.js";
import { gameName, levelName, rangeText, verdictName } from "../shared/labels.js";
import { decimal, grouped, t } from "../shared/language.js";
import { markBadge } from "../shared/marks.js";
import { levels } from "./menu.js";
import { enterScreen, sendAndShow } from "./navigation.js";
import { puzzlePicture } from "./pictures.js";
import { homeButton } from "./seat.js";

/** @import {ContestStats, DailyStats, PuzzleTheory, Request, Review, Stats, StatsRow, Theory} from "../shared/protocol.js" */

/** @param {string} title */
const heading = (title) => make("div", "spread heading", make("h2", "", title), homeButton());

/**
 * @param {Review} review
 * @param {Request[]} steps
 */
export function showReview(review, steps) {
  const { sum } = review;
  const totals = sum
    ? figures(
        [t("page.review.perfect"), decimal(sum.perfect)],
        [t("heading.wasted"), decimal(sum.wasted, true)],
        [sum.luck < 0 ? t("page.review.good_luck") : t("page.review.bad_luck"), decimal(sum.luck, true)],
        [t("page.review.yours"), grouped(review.guesses)],
      )
    : figures(
        [t("page.review.yours"), grouped(review.guesses)],
        [t("heading.par"), grouped(review.par)],
        [t("heading.wasted"), review.adversary ? grouped(review.waste) : decimal(review.waste)],
      );
  totals.classList.toggle("three", !sum);
  totals.hidden = review.status === "out of eggs";
  enterScreen(
    "review",
    steps,
    heading(t("page.review.button")),
    pane(reviewTitle(review), totals, make("p", "", reviewAdvice(review)), review.puzzle && puzzleButtons(review)),
    review.steps.length > 0 &&
      pane(
        t("page.review.steps"),
        trackLegend(t("page.game.your_guess"), review),
        make("ol", "steps", ...review.steps.map((_, i) => reviewStep(review, i))),
      ),
  );
}

/** @param {Review} review */
function puzzleButtons({ level, round, date }) {
  const again = () => sendAndShow({ do: "play", args: [level] });
  return row(
    !round && !date && button(t("page.game.again"), again, "primary"),
    button(t("page.theory.button"), () => sendAndShow({ do: "theory", args: [level] })),
  );
}

/**
 * @param {Review} review
 * @param {number} i
 */
function reviewStep(review, i) {
  const { guess, verdict, window, possible, best, waste, lost } = review.steps[i];
  const earlier = review.steps[i - 1]?.window ?? window;
  const cost = lost ? t("page.game.out_of_eggs") : wasteText(waste, review.adversary);
  const zoomed = earlier.max - earlier.min > window.max - window.min;
  const range = rangeText(possible);
  const possibleText = zoomed ? t("page.review.possible_zoomed", { range }) : t("page.review.possible", { range });
  return make(
    "li",
    "",
    spread(
      make("span", "", make("b", "", grouped(guess)), make("span", `said ${verdict}`, verdictName(verdict))),
      review.lie === i + 1 && make("span", "pill lie", t("puzzle.liar.lie")),
      make("span", waste > 0 ? "pill wasted" : "pill good", cost),
    ),
    stepTrack(review.steps[i]),
    make(
      "p",
      "spread faint",
      make("span", "", possibleText),
      make("span", "", t("page.review.best", { range: rangeText(best) })),
    ),
  );
}

/** @param {Review} review */
function reviewTitle(review) {
  const game = gameName(review);
  return review.status === "solved" ? game : t("page.review.title_unsolved", { game });
}

/**
 * @param {number} waste
 * @param {boolean} adversary against which waste is a whole number
 */
function wasteText(waste, adversary) {
  if (waste <= 0) return t("page.review.free");
  if (waste < 0.005) return t("page.review.wasted_little");
  return t("page.review.wasted_amount", { waste: adversary ? waste : decimal(waste) });
}

/** @param {Review} review */
function reviewAdvice({ steps, adversary, status, puzzle, summary }) {
  if (puzzle) return summary;
  if (steps.length === 0) return t("review.no_guesses");
  const firstWaste = steps.findIndex((step) => step.waste > 0);
  if (firstWaste >= 0) {
    return adversary ? t("page.review.lost_par", { number: firstWaste + 1 }) : t("review.guess_middle");
  }
  if (status !== "solved") return t("review.unsolved_no_waste");
  return adversary ? t("page.review.perfect_adversary") : t("review.perfect");
}

/**
 * @param {Theory | PuzzleTheory} theory
 * @param {Request[]} steps
 */
export function showTheory(theory, steps) {
  const panes = "paragraphs" in theory ? puzzleTheory(theory) : halvingTheory(theory);
  enterScreen("theory", steps, heading(t("page.theory.button")), ...panes);
}

/** @param {string} chosen */
function levelPicker(chosen) {
  const picker = tabs(
    t("heading.level"),
    levels().map(({ name }) => [name, levelName(name)]),
    chosen,
    (name) => sendAndShow({ do: "theory", args: [name] }),
  );
  picker.querySelector(":checked")?.toggleAttribute("data-focus", true);
  return picker;
}

/** @param {PuzzleTheory} theory */
function puzzleTheory(theory) {
  const { level, par, paragraphs, ladder } = theory;
  const stairs = ladder?.map((guess, i) => {
    const step = place(make("span", "possible"), theory, { min: (ladder[i - 1] ?? theory.min - 1) + 1, max: guess });
    return make("li", "", make("b", "", grouped(guess)), make("div", "track", step));
  });
  return [
    pane(
      t("page.theory.title"),
      levelPicker(level),
      make("div", `stage ${theory.puzzle}`, puzzlePicture(theory), make("p", "", t("page.par", { par }))),
      ...paragraphs.map((text) => make("p", "", text)),
    ),
    stairs && pane(t("page.theory.stairs"), make("ol", "stairs", ...stairs)),
  ];
}

/** @param {Theory} theory */
function halvingTheory(theory) {
  const chosen = levels().find(({ range }) => range?.min === theory.min && range.max === theory.max)?.name ?? "";
  const halves = theory.halves.map((left) =>
    make("li", "", setVariables(make("i"), { share: left / theory.most }), make("span", "", grouped(left))),
  );
  const points = theoryPoints(theory).map(([label, value, why]) =>
    make("div", "", make("dt", "", make("b", "", value), label), make("dd", "faint", why)),
  );
  return [
    pane(
      t("page.theory.title"),
      levelPicker(chosen),
      make("p", "", t("page.theory.size", { range: rangeText(theory), count: theory.most })),
      make("dl", "points", ...points),
    ),
    pane(t("page.theory.halving"), faintLine(t("page.theory.about_halving")), make("ol", "halves", ...halves)),
  ];
}

/**
 * @param {Theory} theory
 * @returns {[label: string, value: string, why: string][]}
 */
function theoryPoints({ fewest, most, par, covered, best_mean }) {
  const whyPar = t("page.theory.par_why", { count: par - 1, covered });
  return [
    [t("page.theory.par"), grouped(par), whyPar],
    [t("page.theory.mean"), decimal(best_mean), t("page.theory.mean_why")],
    [t("page.theory.fewest"), grouped(fewest), t("page.theory.fewest_why")],
    [t("page.theory.most"), grouped(most), t("page.theory.most_why")],
  ];
}

/**
 * @param {Stats} stats
 * @param {Request[]} steps
 */
export function showStats(stats, steps) {
  const { rows, contests, daily } = stats;
  const nothing = rows.length + contests.length === 0 && !daily && pane("", faintLine(t("stats.no_games")));
  enterScreen(
    "stats",
    steps,
    heading(t("page.stats.title")),
    nothing,
    daily && dailyStats(daily),
    ...rows.map(levelStats),
    contests.length > 0 && contestStats(contests),
  );
}

/** @param {DailyStats} daily */
function dailyStats({ games, won, at_par: atPar, streak }) {
  const numbers = figures(
    [t("heading.games"), grouped(games)],
    [t("page.stats.won"), grouped(won)],
    [t("page.stats.at_par"), grouped(atPar)],
    [t("page.stats.streak"), grouped(streak)],
  );
  return pane(levelName("daily"), numbers);
}

/** @param {StatsRow} line */
function levelStats(line) {
  const numbers = figures(
    [t("heading.games"), grouped(line.games)],
    [t("page.stats.won"), grouped(line.won)],
    [t("heading.best"), line.best ? grouped(line.best) : "–"],
    [t("page.stats.mean"), line.mean ? decimal(line.mean) : "–"],
  );
  return pane(gameName(line), numbers, line.won > 0 && histogram(line.histogram));
}

/** @param {ContestStats[]} contests */
function contestStats(contests) {
  /** @type {[string, string][]} */
  const columns = [
    [t("heading.contest"), "name"],
    [t("heading.solved"), "number"],
    [t("heading.points"), "number"],
  ];
  const rows = contests.map(({ title, code, solved, rounds, state, points }) => ({
    cells: [isolated(title || code), t("stats.solved", { solved, rounds }), markBadge({ state, points })],
  }));
  return pane(t("stats.contests"), table(t("stats.contests"), columns, rows));
}
