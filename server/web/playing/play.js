// The playing page. It holds no rule of the game: it sends requests, and picks the screen for what comes back.
import { announceNews, connectAsPlayer } from "../shared/account.js";
import { parts, send } from "../shared/connection.js";
import { button } from "../shared/controls.js";
import { announce, announceState, route, screenName } from "../shared/frame.js";
import { sentences, t } from "../shared/language.js";
import { tab } from "../shared/memory.js";
import { showSignIn } from "../shared/signin.js";
import { showDinosaur } from "./dinosaur.js";
import { showGame, shownGame } from "./game.js";
import { homeworkChanged, refreshHomework } from "./homework.js";
import { showQuestion, showRefusal } from "./joining.js";
import { showReview, showStats, showTheory } from "./learn.js";
import { redrawLobby, showLobby } from "./lobby.js";
import { showMenu, takeMenu } from "./menu.js";
import { catchBack, sendAndShow, setScreens, showHome } from "./navigation.js";
import { redrawRace, showRace } from "./race.js";
import { showRanked } from "./ranked.js";
import { addressSeat, headline, inHostedContest, placeText, seat, takeSeat } from "./seat.js";

/** @import {ReplyOf} from "../shared/connection.js" */
/** @import {Over, Reply, Request, Seat} from "../shared/protocol.js" */

/** The replies that say where a player stands. The seat that comes before them has all that they say. */
const typesOfSeat = ["joined", "kicked", "left", "over", "round-over"];

export function start() {
  setScreens({ forReply: show, home, back });
  connectAsPlayer({ welcomed, signedOut: showSignIn, pushed });
}

function home() {
  if (seat.race) showRace(seat.race);
  else if (seat.code) showLobby();
  else showMenu();
}

/**
 * Shows the screen that a reply calls for, and reports whether it has one.
 * @param {Reply} reply
 * @param {Request[]} steps what led to it
 */
function show(reply, steps) {
  if (!reply.push) announceNews(reply);
  const game = parts(reply).find((part) => part.type === "game");
  if (game) showGame(game);
  else if (reply.type === "daily") sendAndShow({ do: "play", game: reply.id });
  else if (reply.type === "menu") showMenu(reply);
  else if (reply.type === "ask") showQuestion(reply);
  else if (reply.type === "reverse") showDinosaur(reply, steps);
  else if (reply.type === "review") showReview(reply, steps);
  else if (reply.type === "theory") showTheory(reply, steps);
  else if (reply.type === "stats") showStats(reply, steps);
  else if (reply.type === "boards" && steps.length > 0) showRanked(reply.skill, steps);
  else if (parts(reply).some((part) => typesOfSeat.includes(part.type))) showHome();
  else return false;
  return true;
}

/** @param {Reply} push */
function pushed(push) {
  if (push.type === "seat") followSeat(push);
  else if (push.type === "more-time" || push.type === "less-time") shownGame()?.resetClock(push);
  else if (push.type === "race") announceCountdown(push);
  else if (push.type === "ask" || parts(push).some((part) => part.type === "game")) show(push, []);
}

/**
 * Warns one who plays on their own while they wait.
 * @param {ReplyOf<"race">} race
 */
function announceCountdown({ stage, message }) {
  if (screenName() !== "race" && !seat.playing) announceState(stage === "countdown" ? message : undefined);
}

/**
 * A new stage of the lesson takes over the screen, unless that would take away a game of the player's own. For a
 * round, the game follows.
 * @param {Seat} newest
 */
function followSeat(newest) {
  if (newest.homework_changes !== seat.homework_changes) homeworkChanged();
  const moved = takeSeat(newest);
  if (moved && seat.code) announceState();
  if (moved) addressSeat();
  redrawRace();
  if (seat.playing) return;
  if (!moved) redrawLobby();
  else if (playingAlone()) announceStage();
  else showHome();
}

const playingAlone = () => screenName() === "dinosaur" || Boolean(shownGame()?.alone);

function announceStage() {
  if (headline()) announceState(headline(), button(t("page.news.see"), showHome));
}

/** @param {Over} contest */
function lastContestText({ title, code, place }) {
  const finished = t("page.lobby.last_contest", { title: title || code });
  return sentences(finished, place && !place.low && placeText(place));
}

/** The browser's Back leads home, but never out of a round. */
function back() {
  addressSeat();
  if (seat.playing) {
    catchBack();
    announce(t("page.game.back_waits"));
  } else if (inHostedContest() && !playingAlone()) {
    showLobby();
  } else {
    sendAndShow({ do: "menu" });
  }
}

/**
 * Takes the player to where they belong: in the contest of the address, in a running round, or back where this tab
 * was.
 * @param {ReplyOf<"welcome">} welcome
 */
async function welcomed(welcome) {
  takeMenu(welcome);
  const { code } = route();
  const before = tab.get();
  const entered = parts(welcome).some((part) => {
    if (part.type === "left") return part.contest === code;
    const lockedOut = part.type === "notice" && part.case === "locked-out";
    return (lockedOut || ["joined", "kicked", "over"].includes(part.type)) && code === welcome.joined;
  });
  const joining = code && !entered ? send({ do: "join", args: [code] }) : welcome;
  const [situation, newest] = await Promise.all([joining, send({ do: "watch", args: ["seat"] })]);
  if (!situation || newest?.type !== "seat") return;
  refreshHomework(); // for what changed while there was no connection
  const moved = takeSeat(newest);
  redrawRace();
  if (situation.type === "error") return showRefusal(code, situation);
  if (situation !== welcome) announceNews(situation);
  const over = parts(situation).find((part) => part.type === "over");
  if (over?.old && !before.screen) announce(lastContestText(over));
  const question = parts(situation).find((part) => part.type === "ask");
  if (question) return showQuestion(question);
  addressSeat();
  if (seat.playing) {
    // If the round has begun a moment ago, its game comes as news.
    const game = parts(situation).find((part) => part.type === "game");
    if (game && game.round === seat.playing) showGame(game);
    return;
  }
  const lessonMoved = moved && Boolean(seat.code);
  const wasAlone = before.screen === "dinosaur" || (before.screen === "game" && !before.steps?.[0].contest);
  const staysAlone = wasAlone && (!code || code === before.contest);
  if (lessonMoved && staysAlone) announceStage();
  if (!lessonMoved || staysAlone) {
    const restored = await replaySteps(before.steps ?? []);
    if (restored) return;
  }
  if (seat.code && (lessonMoved || before.screen !== "menu")) return home();
  if (screenName() !== "menu" || moved) showMenu();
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
