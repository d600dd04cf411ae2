// Picks the messages for a game's answers and its ending.
import { levelName } from "../shared/labels.js";
import { sentences, t } from "../shared/language.js";

/** @import {Question} from "../shared/controls.js" */
/** @import {Ending, Game, NewBest, Verdict} from "../shared/protocol.js" */

/** @param {Game} game */
export function gameTitle({ round, practice, level, in_race: inRace }) {
  if (inRace) return t("page.race.title", { level: levelName(level) });
  if (!round) return levelName(level);
  return practice ? t("page.game.practice_round", { round }) : t("round.number", { round });
}

/**
 * What there is to say about a guess besides its verdict.
 * @param {Verdict} verdict
 */
export function guessNote({ guess, reread, known }) {
  return sentences(
    reread && t("play.reread", { guess }),
    known === "tried" && t("play.tried", { guess }),
    known === "ruled-out" && t("play.ruled_out", { guess }),
  );
}

/** @param {Ending} ending */
export function endingHeadline({ status, guesses }) {
  if (status === "solved") return t("page.game.won", { count: guesses });
  if (status === "gave up") return t("page.game.gave_up");
  if (status === "out of eggs") return t("page.game.out_of_eggs");
  return status === "out of time" ? t("page.game.out_of_time") : t("page.game.out_of_guesses");
}

/** @param {Ending} ending */
export function endingDetail(ending) {
  const wait = ending.round_open && !ending.in_race && t("play.wait");
  if (ending.status === "out of eggs") return sentences(ending.why, wait);
  return sentences(secretText(ending), ending.status === "solved" && parText(ending), wait);
}

/** @param {Ending} ending */
function secretText({ secret, adversary, status }) {
  if (secret === undefined) return undefined;
  if (adversary && status !== "solved") return t("page.game.secret_could_be", { secret });
  return t("play.secret", { secret });
}

/** @param {Ending} ending */
function parText({ guesses, par, adversary }) {
  if (guesses < par) return t("page.game.under_par", { count: par - guesses });
  if (guesses > par) return t("page.game.over_par", { count: guesses - par });
  return adversary ? t("page.game.par_is_best") : t("page.game.on_par");
}

/** The messages of a new record, for each period that a board covers. */
const recordKeys = {
  today: { game: "play.best_today", run: "page.record.run_today", rank: "page.record.rank_today" },
  ever: { game: "play.new_best", run: "page.record.run", rank: "page.record.rank" },
};

/** @param {NewBest} record */
export function recordText({ today, skill, rank, players }) {
  const keys = today ? recordKeys.today : recordKeys.ever;
  return sentences(t(skill ? keys.run : keys.game), rank > 0 && t(keys.rank, { rank, players }));
}

/**
 * @param {Game} game
 * @returns {Question}
 */
export function giveUpQuestion({ round, level, date, guesses: count, run, in_race: inRace }) {
  const yes = t("page.give_up.yes");
  if (inRace) return { title: t("page.give_up.race_title"), text: t("page.give_up.race"), yes };
  if (round) return { title: t("page.give_up.round_title", { round }), text: t("page.give_up.round"), yes };
  if (date) return { title: t("page.give_up.daily_title"), text: t("page.give_up.daily"), yes };
  const text = run?.games.length ? t("page.give_up.in_run", { count }) : t("page.give_up.solo", { count });
  return { title: t("page.give_up.solo_title", { level: levelName(level) }), text, yes };
}
