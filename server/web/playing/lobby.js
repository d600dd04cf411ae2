// A player's contest between games: its question, its lobby, how a round went, and the podium.
import { signOut } from "../shared/account.js";
import { confetti, histogram, podium, standingsTable } from "../shared/charts.js";
import { sendUntilAnswered } from "../shared/connection.js";
import { button, confirmed, field, form, input, submit } from "../shared/controls.js";
import { faintLine, fill, isolated, make, pane, row, stack } from "../shared/dom.js";
import { announce, screenName, setAddress } from "../shared/frame.js";
import { hostedBy } from "../shared/labels.js";
import { t } from "../shared/language.js";
import { cardForm } from "../shared/signin.js";
import { enterScreen, menuButton, sendAndShow, showScreenFor } from "./navigation.js";
import { namePill, placeText, seat, updateSeat } from "./seat.js";

/** @import {Outcome} from "../shared/controls.js" */
/** @import {ReplyOf} from "../shared/connection.js" */
/** @import {Over, Place, Reply, RoundOver, Table} from "../shared/protocol.js" */

export function showLobby() {
  const { code, title, name, alias, asks, result, over, kicked } = seat;
  const scores = stack();
  const mayLearn = Boolean(over || (result && !result.unaided));
  fill(namePill, isolated(name ?? ""));
  const heading = make(
    "div",
    "hero",
    make("h2", "", isolated(title || t("page.contest.untitled"))),
    !result && !over && make("p", "", hostedBy(seat)),
    name && namePill,
    alias && make("p", "", t("contest.alias", { alias })),
  );
  const review = () => sendAndShow({ do: "review", args: [String(result?.round)] });
  const choices = make(
    "div",
    "row choices",
    mayLearn && Boolean(result?.guesses) && button(t("page.review.button"), review, "primary"),
    button(t("page.lobby.play_alone"), () => sendAndShow({ do: "menu" })),
    mayLearn && button(t("page.theory.button"), () => sendAndShow({ do: "theory" })),
  );
  const footer = make(
    "div",
    "row choices",
    asks && !over && !kicked && button(t("page.lobby.change_answer"), () => sendAndShow({ do: "answer" }), "plain"),
    button(t("page.account.not_you"), signOut, "plain"),
    button(t("page.lobby.leave"), leave, "plain"),
  );
  enterScreen(result || over ? "result" : "lobby", [], heading, statusPane(), choices, scores, footer);
  if (code && !kicked && (result || over)) fillScores(scores, code, (over ?? result)?.place);
}

function statusPane() {
  if (seat.kicked) return pane("", make("p", "caution", seat.kicked));
  if (seat.over) return podiumPane(seat.over);
  return seat.result ? roundResult(seat.result) : waiting();
}

/**
 * @param {HTMLElement} scores
 * @param {string} code
 * @param {Place} [place] a low one is left out of the tables
 */
async function fillScores(scores, code, place) {
  const contest = await sendUntilAnswered({ do: "results", args: [code] });
  if (contest.type !== "standings") return;
  /** @param {Partial<Table>} table */
  const shown = (table) => (place?.low ? { rows: table.rows } : table);
  const round = contest.finished ? undefined : contest.round;
  fill(
    scores,
    round?.rows && pane(t("contest.practice_results"), standingsTable(shown(round))),
    contest.scorers > 0 && pane(t("contest.standings"), standingsTable(shown(contest))),
    round && round.solved > 0 && pane(t("projector.histogram"), histogram(round.histogram)),
  );
}

const waiting = () =>
  make(
    "section",
    "pane verdict",
    make("div", "bobbing", make("i"), make("i"), make("i")),
    make("h2", "", seat.done_with ? t("page.lobby.done_with", { round: seat.done_with }) : t("page.lobby.you_are_in")),
    faintLine(seat.done_with ? t("play.wait") : t("note.ok/waiting")),
  );

/** @param {Place} [place] */
const rank = (place) =>
  place &&
  !place.low &&
  make(
    "div",
    "place",
    make("b", `medal rank-${place.rank}`, t("page.rank", { rank: place.rank })),
    make("p", "", placeText(place)),
  );

/** @param {RoundOver} result */
const roundResult = (result) =>
  make(
    "section",
    "pane verdict",
    make("h2", "", t("page.lobby.round_over", { round: result.round })),
    rank(result.place),
    make("p", "", resultText(result)),
    faintLine(t("note.ok/waiting")),
  );

/** @param {Over} over */
const podiumPane = (over) =>
  make(
    "section",
    "pane verdict",
    confetti(),
    make("h2", "", t("contest.finished")),
    rank(over.place),
    over.place?.low && make("p", "", solvedText(over.place.solved)),
    podium(over),
  );

/** @param {RoundOver} result */
function resultText(result) {
  if (result.void) return t("page.lobby.struck");
  if (!result.solved) return t("contest.round_unsolved");
  return t("page.lobby.solved", { count: result.guesses, par: result.par });
}

/** @param {number} count of rounds */
const solvedText = (count) => (count > 0 ? t("page.lobby.rounds_solved", { count }) : t("contest.thanks"));

async function leave() {
  const { code = "", title } = seat;
  const question = {
    title: t("page.lobby.leaving.title", { title: title || code }),
    text: t("page.lobby.leaving.text"),
    yes: t("page.lobby.leaving.yes"),
  };
  if (!(await confirmed(question))) return;
  const reply = await sendUntilAnswered({ do: "leave", contest: code });
  if (reply.type === "error" && reply.code !== "not-in-contest") return announce(reply.message);
  updateSeat(reply, true);
  await sendAndShow({ do: "menu" });
}

/**
 * The question that is on show already keeps what is typed.
 * @param {ReplyOf<"ask">} ask
 */
export function showQuestion(ask) {
  const path = `/join/${ask.code}`;
  if (screenName() === "question" && location.pathname === path) return;
  setAddress(path);
  const correcting = seat.code === ask.code;
  const answer = input({ maxlength: 120, enterkeyhint: "go", "data-focus": true });

  /** @param {Outcome} outcome */
  async function sendAnswer(outcome) {
    const reply = await sendUntilAnswered({ say: answer.value, prompt: "answer", contest: ask.code });
    // An answer whose reply was lost has got the player in already.
    if (screenName() !== "question") return;
    if (!outcome.showReply(reply)) return;
    const shown = showScreenFor(reply, []);
    if (shown && correcting) announce(t("note.ok/answer-saved"));
  }

  const heading = make(
    "div",
    "hero",
    !correcting && make("p", "", t("page.sign_in.joining")),
    make("h2", "", isolated(ask.title || t("page.contest.untitled"))),
    make("p", "", hostedBy(ask)),
  );
  const cancel = () => sendAndShow({ do: "join", args: [ask.code] });
  const buttons = correcting
    ? row(submit(t("page.save")), button(t("page.cancel"), cancel))
    : row(submit(t("page.sign_in.join")), exitButton());
  const question = form(
    sendAnswer,
    field(isolated(ask.asks), answer),
    faintLine(t("page.lobby.only_host_sees")),
    buttons,
  );
  enterScreen("question", correcting ? [{ do: "answer" }] : [], heading, pane(t("page.lobby.host_asks"), question));
}

/**
 * The address keeps the code, so that a reload tries again.
 * @param {string} code
 * @param {Reply} refusal
 */
export function showRefusal(code, refusal) {
  const retry = () => sendAndShow({ do: "join", args: [code] });
  const needsCard = refusal.type === "error" && refusal.code === "not-in-class";
  enterScreen(
    "refused",
    [],
    pane(
      t("page.lobby.cannot_join", { code }),
      make("p", "caution", refusal.message),
      needsCard && cardForm(),
      row(!needsCard && button(t("page.lobby.retry"), retry, "primary"), exitButton()),
    ),
  );
}

function exitButton() {
  const way = menuButton();
  way.addEventListener("click", () => setAddress("/"));
  return way;
}
