// What the server has said about the player's contest.
import { parts } from "../shared/connection.js";
import { button } from "../shared/controls.js";
import { fill, isolated, make } from "../shared/dom.js";
import { announce, setAddress } from "../shared/frame.js";
import { sentences, t } from "../shared/language.js";
import { tab } from "../shared/memory.js";
import { menuButton, sendAndShow, showHome } from "./navigation.js";

/** @import {Joined, Over, Place, Reply, RoundOver} from "../shared/protocol.js" */

/**
 * What the server has said of the player's contest. With no code, they are in none.
 * @type {Partial<Joined> & {result?: RoundOver, over?: Over, kicked?: string, headline?: string}}
 */
export let seat = {};

/** The player's name in the contest. It follows a rename while the lobby is on show. */
export const namePill = make("p", "pill");

export function forgetSeat() {
  seat = {};
}

/**
 * Takes in what a reply says of the contest, and reports whether it said anything.
 * @param {Reply} reply
 * @param {boolean} [complete] says that the reply tells all there is, as on coming back
 */
export function updateSeat(reply, complete = false) {
  const before = seat;
  if (complete) seat = {};
  for (const part of parts(reply)) seat = seatAfter(part) ?? seat;
  if (seat === before) return false;
  const { code, name, result, over, kicked } = seat;
  seat.headline =
    kicked ?? (over ? t("contest.finished") : result && t("page.lobby.round_over", { round: result.round }));
  tab.update({ contest: code, told: JSON.stringify([code, result?.round, Boolean(over), kicked]) });
  setAddress(code ? `/join/${code}` : "/");
  if (complete && before.code === code && before.name && name && before.name !== name) {
    announce(t("note.notice/seat-renamed", { name }));
  }
  return true;
}

/**
 * @param {Reply} part
 * @returns {typeof seat | undefined}
 */
function seatAfter(part) {
  /** @param {string} code */
  const inContest = (code) => ({ ...(code === seat.code && seat), code, kicked: undefined });
  switch (part.type) {
    case "joined":
      return { ...inContest(part.code), done_with: undefined, ...part };
    case "game":
      return part.contest && !part.ending
        ? { ...inContest(part.contest), result: undefined, over: undefined, done_with: part.round }
        : undefined;
    case "round-over":
      return { ...inContest(part.contest), result: part, done_with: undefined };
    case "over":
      if (!part.old) return { ...inContest(part.code), title: part.title, over: part };
      if (!tab.get().screen) announce(lastContestText(part));
      return undefined;
    case "kicked":
      return { ...inContest(part.contest ?? seat.code ?? ""), kicked: part.message };
    case "left":
      announce(part.message);
      return {};
    case "notice":
      announce(
        part.message,
        part.case === "seat-waits"
          ? button(t("page.lobby.take_seat"), () => sendAndShow({ do: "join", args: [part.contest ?? ""] }), "primary")
          : undefined,
      );
      if (part.case === "seat-renamed") {
        seat.name = part.name;
        fill(namePill, isolated(part.name ?? ""));
      }
      return part.case === "reopened" ? { ...seat, over: undefined } : undefined;
  }
  return undefined;
}

/** @param {Over} contest */
function lastContestText({ title, code, place }) {
  const finished = t("page.lobby.last_contest", { title: title || code });
  return sentences(finished, place && !place.low && placeText(place));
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
export const homeButton = () => (seat.code ? button(t("page.lobby.back"), showHome) : menuButton());
