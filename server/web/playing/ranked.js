// Ranked play: the run that a game builds on, and the screen from which a player picks a level for one.
import { linkButton } from "../shared/controls.js";
import { make, spread } from "../shared/dom.js";
import { levelName } from "../shared/labels.js";
import { grouped, minutes, t } from "../shared/language.js";
import { tile } from "./menu.js";
import { enterScreen, menuButton } from "./navigation.js";

/** @import {Board, BoardRow, Request, Run} from "../shared/protocol.js" */

/**
 * @param {Board[]} boards the skill board of each level
 * @param {Request[]} steps
 */
export function showRanked(boards, steps) {
  enterScreen(
    "ranked",
    steps,
    make("div", "hero", make("h2", "", t("page.ranked.title")), make("p", "", t("page.ranked.about"))),
    make(
      "div",
      "tiles runs",
      ...boards.map(({ level, length = 1, par, you, rows, players, run_game }) =>
        tile(
          level,
          levelName(level),
          goalText(length, par),
          [
            Boolean(run_game) &&
              make("span", "pill marked", t("page.ranked.during", { number: run_game ?? 1, length })),
            you && make("span", "pill marked", ownBestText(you, players)),
            !you && !run_game && make("span", "pill", t("page.ranked.no_run")),
            make("span", "", rows[0] ? t("page.ranked.leader", runValues(rows[0])) : t("board.empty")),
          ],
          { do: "play", args: [level, "adversary"] },
        ),
      ),
    ),
    make("div", "row choices", menuButton(), linkButton(t("page.bar.top"), "/top")),
  );
}

/**
 * A slot for each game of the run, and what there is to beat.
 * @param {Run} run
 * @param {number} [playing] the guesses of the game under way, if there is one
 */
export function runPanel(run, playing) {
  const { games, length, par, best, to_beat: rival } = run;
  const slots = Array.from({ length }, (_, i) => {
    if (i < games.length) return make("li", games[i] * length === par ? "at-par" : "over-par", grouped(games[i]));
    return i === games.length && playing !== undefined ? make("li", "playing-now", grouped(playing)) : make("li");
  });
  const betweenGames = playing === undefined;
  const progress = betweenGames ? gamesToGo(run) : t("page.ranked.during", { number: games.length + 1, length });
  const total = t("page.ranked.total", { guesses: run.guesses + (playing ?? 0), par });
  const time = betweenGames && games.length > 0 && ` · ${minutes(run.seconds)}`;
  const canImprove = betweenGames && length > 1 && games.length === length && games[0] * length > par;
  const ownBest = best && make("span", "", ownBestText(best, run.players));
  const toBeat = rival && make("span", "", t("page.ranked.to_beat", runValues(rival)));
  return make(
    "div",
    "run",
    spread(make("b", "", progress), make("span", "faint", total, time)),
    make("ol", "slots", ...slots),
    canImprove && make("p", "", t("run.replace", { guesses: games[0] })),
    make("p", "spread faint", ownBest, toBeat),
  );
}

/** @param {BoardRow} row */
const runValues = (row) => ({ name: row.name, guesses: row.guesses, time: minutes(row.seconds ?? 0) });

/**
 * @param {BoardRow} row
 * @param {number} players
 */
function ownBestText(row, players) {
  const values = { ...runValues(row), rank: row.rank, players };
  return row.low ? t("page.ranked.best", values) : t("page.ranked.best_with_rank", values);
}

/**
 * @param {number} count of wins in a run
 * @param {number} par
 */
function goalText(count, par) {
  if (count === 1) return t("page.ranked.goal_single", { par });
  return t("page.ranked.goal", { count, par });
}

/**
 * Between games.
 * @param {Run} run
 */
function gamesToGo({ games, length }) {
  if (games.length === length) return t("page.ranked.whole_run");
  if (games.length === 0) return t("page.ranked.not_started");
  return t("page.ranked.to_go", { count: length - games.length });
}
