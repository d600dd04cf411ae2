// The player's seat in a contest. The server sends all of it whenever any of it changes.
import { button } from "../shared/controls.js";
import { setAddress } from "../shared/frame.js";
import { t } from "../shared/language.js";
import { tab } from "../shared/memory.js";
import { menuButton, showHome } from "./navigation.js";

/** @import {Place, Seat} from "../shared/protocol.js" */

/**
 * With no code, the player is in no contest.
 * @type {Seat}
 */
export let seat = { code: "", title: "" };

/**
 * Takes the newest seat, and reports whether the lesson has moved on since this tab last looked, before a reload too.
 * @param {Seat} newest
 */
export function takeSeat(newest) {
  const before = tab.get().stage ?? stageOf({ code: "", title: "" });
  seat = newest;
  tab.update({ contest: newest.code, stage: stageOf(newest) });
  return before !== stageOf(newest);
}

/**
 * Being done with a round is no new stage, since the game's ending is on show then.
 * @param {Seat} seat
 */
function stageOf({ code, playing, done_with, time_up_in, result, finished, kicked }) {
  return JSON.stringify([code, playing ?? done_with, time_up_in, result?.round, finished, kicked]);
}

/** A race has no lobby, and no code to come back by. */
export const inHostedContest = () => Boolean(seat.code) && !seat.race;

/** Puts the contest into the address, so that a reload or a new tab comes back to it. */
export const addressSeat = () => setAddress(inHostedContest() ? `/join/${seat.code}` : "/");

/** What has happened, in a line, for a player who is busy with something else. */
export function headline() {
  if (seat.kicked) return t("error.kicked");
  if (seat.finished) return seat.race ? t("page.race.over") : t("contest.finished");
  return seat.result && t("page.lobby.round_over", { round: seat.result.round });
}

/** @param {Place} place */
export function placeText({ rank, of, practice, tied }) {
  const values = { rank, players: of, count: tied };
  if (practice && tied) return t("contest.practice_place_tied", values);
  if (practice) return t("page.lobby.place_practice", values);
  if (tied) return t("contest.place_tied", values);
  return t("page.lobby.place", values);
}

/** A button that leads to the contest's lobby, or for a player who is in none, to the menu. */
export const homeButton = () => (inHostedContest() ? button(t("page.lobby.back"), showHome) : menuButton());
