// The playing page. It holds no rule of the game: it sends requests, and picks the screen for what comes back.
import { connectAsPlayer } from "./account.js";
import { button } from "./controls.js";
import { showDinosaur } from "./dinosaur.js";
import { announce, route, screenName, setAddress, showScreen } from "./frame.js";
import { shownGame, showGame } from "./game.js";
import { showReview, showStats, showTheory } from "./learn.js";
import { insist, parts, send } from "./connection.js";
import { forgetSeat, hear, seat, showLobby, showQuestion, showRefusal } from "./lobby.js";
import { tab } from "./memory.js";
import { setChoices, showMenu } from "./menu.js";
import { showRanked } from "./ranked.js";
import { showSignIn } from "./signin.js";
import { words } from "./words.js";

/** @import {Child} from "./dom.js" */
/** @import {ReplyOf} from "./connection.js" */
/** @import {Reply, Request} from "./shared/protocol.js" */

export function start() {
  connectAsPlayer({ welcomed, stranger: showSignIn, pushed });
}

/**
 * Shows a screen, and notes the requests that lead back to it after a reload or a lost connection.
 * @param {string} screen
 * @param {Request[]} steps
 * @param {...Child} children
 */
export function enter(screen, steps, ...children) {
  tab.update({ screen, steps });
  showScreen(screen, ...children);
}

/** Sends a request that is harmless to repeat, and shows what comes of it. @param {Request} request */
export async function act(request) {
  const reply = await insist(request);
  if (reply.type === "error") announce(reply.message);
  else show(reply, [request]);
}

/** A button that leads to the contest's lobby, or for a player who is in none, to the menu. */
export const homeButton = () => (seat.code ? button(words.lobby.back, showLobby) : menuButton());

export const menuButton = () => button(words.menu.back, () => act({ do: "menu" }));

/**
 * Shows the screen that a reply calls for, and reports whether it has one.
 * @param {Reply} reply
 * @param {Request[]} steps what led to it
 */
export function show(reply, steps) {
  const ofContest = hear(reply);
  const game = parts(reply).find((part) => part.type === "game");
  if (game) showGame(game);
  else if (reply.type === "menu") showMenu(reply.choices);
  else if (reply.type === "ask") showQuestion(reply);
  else if (reply.type === "reverse") showDinosaur(reply, steps);
  else if (reply.type === "review") showReview(reply, steps);
  else if (reply.type === "theory") showTheory(reply, steps);
  else if (reply.type === "stats") showStats(reply, steps);
  else if (reply.type === "boards" && steps.length > 0) showRanked(reply.skill, steps);
  else if (ofContest && seat.code) showLobby();
  else if (ofContest) showMenu();
  else return false;
  return true;
}

/** News takes over the screen, unless that would take away a game of the player's own. @param {Reply} push */
function pushed(push) {
  if (push.type === "more-time") return shownGame()?.extend(push);
  if (parts(push).some((part) => part.type === "game") || !playingAlone()) return show(push, []);
  if (hear(push)) pointToLobby();
}

const playingAlone = () => screenName() === "dinosaur" || Boolean(shownGame()?.alone);

function pointToLobby() {
  if (seat.headline) announce(seat.headline, button(words.news.see, showLobby));
}

/** Puts the player where they stand: in the contest of the address, in a running round, or back where this tab was. @param {ReplyOf<"welcome">} welcome */
async function welcomed(welcome) {
  setChoices(welcome.choices);
  const { page, code } = route();
  const before = tab.get();
  if (!before.contest) forgetSeat();
  const entered = parts(welcome).some((part) => (part.type === "left" ? code === before.contest : ["joined", "kicked", "over"].includes(part.type) && code === welcome.joined));
  const standing = code && !entered ? await send({ do: "join", args: [code] }) : welcome;
  if (!standing) return;
  if (standing.type === "error") return showRefusal(code, standing);
  if (standing.type === "ask" || parts(standing).some((part) => part.type === "game") || (code && code !== before.contest)) {
    if (show(standing, [])) return;
  } else {
    hear(standing, true);
  }
  const news = seat.code && before.told !== tab.get().told;
  const wasAlone = before.screen === "dinosaur" || (before.screen === "game" && !before.steps?.[0].contest);
  if (news && wasAlone) pointToLobby();
  if ((!news || wasAlone) && (await retrace(before.steps ?? []))) return;
  if (seat.code && (news || before.screen !== "menu")) return showLobby();
  if (page === "join" && !seat.code) setAddress("/");
  if (screenName() !== "menu") showMenu();
}

/** Reports whether the steps are dealt with: they led to a screen, or the next connection will try again. @param {Request[]} steps */
async function retrace(steps) {
  if (steps.length === 0) return false;
  const last = (await Promise.all(steps.map(send))).at(-1);
  return !last || (last.type !== "error" && show(last, steps));
}
