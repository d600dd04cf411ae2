// The playing page. It holds no rule of the game: it sends requests, and picks the screen for what comes back.
import { connectAsPlayer } from "../shared/account.js";
import { parts, send } from "../shared/connection.js";
import { button } from "../shared/controls.js";
import { announce, route, screenName, setAddress } from "../shared/frame.js";
import { t } from "../shared/language.js";
import { tab } from "../shared/memory.js";
import { showSignIn } from "../shared/signin.js";
import { showDinosaur } from "./dinosaur.js";
import { showGame, shownGame } from "./game.js";
import { showReview, showStats, showTheory } from "./learn.js";
import { showLobby, showQuestion, showRefusal } from "./lobby.js";
import { setChoices, showMenu } from "./menu.js";
import { setScreens, showHome } from "./navigation.js";
import { showRanked } from "./ranked.js";
import { forgetSeat, seat, updateSeat } from "./seat.js";

/** @import {ReplyOf} from "../shared/connection.js" */
/** @import {Reply, Request} from "../shared/protocol.js" */

export function start() {
  setScreens({ forReply: show, home: () => (seat.code ? showLobby() : showMenu()) });
  connectAsPlayer({ welcomed, signedOut: showSignIn, pushed });
}

/**
 * Shows the screen that a reply calls for, and reports whether it has one.
 * @param {Reply} reply
 * @param {Request[]} steps what led to it
 */
function show(reply, steps) {
  const ofContest = updateSeat(reply);
  const game = parts(reply).find((part) => part.type === "game");
  if (game) showGame(game);
  else if (reply.type === "menu") showMenu(reply.choices);
  else if (reply.type === "ask") showQuestion(reply);
  else if (reply.type === "reverse") showDinosaur(reply, steps);
  else if (reply.type === "review") showReview(reply, steps);
  else if (reply.type === "theory") showTheory(reply, steps);
  else if (reply.type === "stats") showStats(reply, steps);
  else if (reply.type === "boards" && steps.length > 0) showRanked(reply.skill, steps);
  else if (ofContest) showHome();
  else return false;
  return true;
}

/**
 * News takes over the screen, unless that would take away a game of the player's own.
 * @param {Reply} push
 */
function pushed(push) {
  if (push.type === "more-time") return shownGame()?.extend(push);
  if (parts(push).some((part) => part.type === "game") || !playingAlone()) return show(push, []);
  if (updateSeat(push)) announceResult();
}

const playingAlone = () => screenName() === "dinosaur" || Boolean(shownGame()?.alone);

function announceResult() {
  if (seat.headline) announce(seat.headline, button(t("page.news.see"), showHome));
}

/**
 * Takes the player to where they belong: in the contest of the address, in a running round, or back where this tab
 * was.
 * @param {ReplyOf<"welcome">} welcome
 */
async function welcomed(welcome) {
  setChoices(welcome.choices);
  const { page, code } = route();
  const before = tab.get();
  if (!before.contest) forgetSeat();
  const entered = parts(welcome).some((part) => {
    if (part.type === "left") return code === before.contest;
    return ["joined", "kicked", "over"].includes(part.type) && code === welcome.joined;
  });
  const situation = code && !entered ? await send({ do: "join", args: [code] }) : welcome;
  if (!situation) return;
  if (situation.type === "error") return showRefusal(code, situation);
  const hasGame = parts(situation).some((part) => part.type === "game");
  const isOtherContest = code && code !== before.contest;
  if (situation.type === "ask" || hasGame || isOtherContest) {
    if (show(situation, [])) return;
  } else {
    updateSeat(situation, true);
  }
  const news = seat.code && before.told !== tab.get().told;
  const wasAlone = before.screen === "dinosaur" || (before.screen === "game" && !before.steps?.[0].contest);
  if (news && wasAlone) announceResult();
  if (!news || wasAlone) {
    const restored = await replaySteps(before.steps ?? []);
    if (restored) return;
  }
  if (seat.code && (news || before.screen !== "menu")) return showLobby();
  if (page === "join" && !seat.code) setAddress("/");
  if (screenName() !== "menu") showMenu();
}

/**
 * Reports whether the steps are dealt with: they led to a screen, or the next connection will try again.
 * @param {Request[]} steps
 */
async function replaySteps(steps) {
  if (steps.length === 0) return false;
  const last = (await Promise.all(steps.map(send))).at(-1);
  return !last || (last.type !== "error" && show(last, steps));
}
