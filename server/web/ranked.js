// Ranked play: the run that a game builds on, and the screen from which a player picks a level for one.
import { linkButton } from "./controls.js";
import { make } from "./dom.js";
import { tile } from "./menu.js";
import { enter, menuButton } from "./play.js";
import { grouped, levelName, minutes, words } from "./words.js";

/** @import {Board, Request, Run} from "./shared/protocol.js" */

/** @param {Board[]} boards the skill board of each level @param {Request[]} steps */
export function showRanked(boards, steps) {
  enter("ranked", steps,
    make("div", "hero", make("h2", "", words.ranked.title), make("p", "", words.ranked.about)),
    make("div", "tiles others", ...boards.map(({ level, length = 1, par, you, rows, players }) =>
      tile(level, levelName(level), words.ranked.goal(length, par), [
        make("span", you ? "pill marked" : "pill", you ? words.ranked.best(you, players) : words.ranked.noRun),
        make("span", "", rows[0] ? words.ranked.leader(rows[0]) : words.top.none),
      ], { do: "play", args: [level, "adversary"] }))),
    make("div", "row choices", menuButton(), linkButton(words.bar.top, "/top")));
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
  return make("div", "run",
    make("div", "spread", make("b", "", playing === undefined ? words.ranked.after(run) : words.ranked.during(run)),
      make("span", "faint", words.ranked.total(run.guesses + (playing ?? 0), par), playing === undefined && games.length > 0 && ` · ${minutes(run.seconds)}`)),
    make("ol", "slots", ...slots),
    playing === undefined && length > 1 && games.length === length && games[0] * length > par && make("p", "", words.ranked.replaces(games[0])),
    make("p", "spread faint", best && make("span", "", words.ranked.best(best, run.players)), rival && make("span", "", words.ranked.toBeat(rival))));
}
