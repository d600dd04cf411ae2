// A player's contest between games: its lobby, how a round went, and the podium. All is drawn from the seat.
import { signOut } from "../shared/account.js";
import { confetti, histogram, podium, standingsTable } from "../shared/charts.js";
import { sendUntilAnswered } from "../shared/connection.js";
import { button, confirmed } from "../shared/controls.js";
import { faintLine, isolated, make, pane, redraw, row, stack } from "../shared/dom.js";
import { announce, screenName } from "../shared/frame.js";
import { contestTitle, hostedBy } from "../shared/labels.js";
import { t } from "../shared/language.js";
import { homeworkReminder } from "./homework.js";
import { enterScreen, sendAndShow } from "./navigation.js";
import { addressSeat, placeText, seat } from "./seat.js";

/** @import {Contest, Place, RoundOver, Table} from "../shared/protocol.js" */

const lobby = {
  heading: make("div", "hero"),
  status: make("section", "pane verdict"),
  choices: make("div", "row choices"),
  scores: stack(),
  footer: make("div", "row choices"),
};

export function showLobby() {
  addressSeat();
  redrawLobby();
  const { heading: top, ...rest } = lobby;
  const reminder = homeworkReminder(Boolean(seat.finished));
  enterScreen(seat.standings ? "result" : "lobby", [], top, reminder, ...Object.values(rest));
}

/** Buttons are drawn again only if they change, so the focus and a press under way survive. */
export function redrawLobby() {
  const { code, asks, finished, kicked, may_learn, review, result } = seat;
  redraw(lobby.heading, seat, heading);
  redraw(lobby.status, seat, status);
  redraw(lobby.choices, [code, may_learn, review, result?.unaided], choices);
  redraw(lobby.scores, seat, () => (seat.standings ? scores(seat.standings) : []));
  redraw(lobby.footer, [asks, finished, kicked], footer);
}

/** @param {string} alias */
const aliasText = (alias) => (seat.cards ? t("contest.class_alias", { alias }) : t("contest.alias", { alias }));

const heading = () => [
  make("h2", "", isolated(contestTitle(seat))),
  !seat.standings && make("p", "", hostedBy(seat)),
  seat.name && make("p", "pill", isolated(seat.name)),
  seat.alias && make("p", "", aliasText(seat.alias)),
  seat.why_unnamed && make("p", "", seat.why_unnamed),
];

function status() {
  if (seat.kicked) return [make("p", "caution", t("error.kicked"))];
  if (seat.finished && seat.standings) return finale(seat.standings);
  return seat.result ? roundResult(seat.result) : waiting();
}

/** While the class has yet to talk its method over, the buttons that give it away are folded up. */
function choices() {
  const playAlone = button(t("page.lobby.play_alone"), () => sendAndShow({ do: "menu" }));
  if (!seat.may_learn) return [playAlone];
  const showReview = () => sendAndShow({ do: "review", args: [String(seat.review)] });
  const review = Boolean(seat.review) && button(t("page.review.button"), showReview, "primary");
  const theory = button(t("page.theory.button"), () => sendAndShow({ do: "theory" }));
  if (!seat.result?.unaided) return [review, playAlone, theory];
  return [playAlone, make("details", "later", make("summary", "", t("page.lobby.later")), row(review, theory))];
}

function footer() {
  const mayCorrect = seat.asks && !seat.finished && !seat.kicked;
  return [
    mayCorrect && button(t("page.lobby.change_answer"), () => sendAndShow({ do: "answer" }), "plain"),
    button(t("page.account.not_you"), signOut, "plain"),
    button(t("page.lobby.leave"), leave, "plain"),
  ];
}

/**
 * A low place is left out of the tables.
 * @param {Contest} contest
 */
function scores(contest) {
  /** @param {Partial<Table>} table */
  const shown = (table) => (seat.place?.low ? { rows: table.rows } : table);
  const round = contest.finished ? undefined : contest.round;
  return [
    round?.rows && pane(t("contest.practice_results"), standingsTable(shown(round))),
    contest.scorers > 0 && pane(t("contest.standings"), standingsTable(shown(contest))),
    round && round.solved > 0 && pane(t("projector.histogram"), histogram(round.histogram)),
  ];
}

function waiting() {
  let title = t("page.lobby.you_are_in");
  if (seat.done_with) title = t("page.lobby.done_with", { round: seat.done_with });
  if (seat.time_up_in) title = t("time.up", { round: seat.time_up_in });
  return [
    make("div", "bobbing", make("i"), make("i"), make("i")),
    make("h2", "", title),
    faintLine(seat.done_with || seat.time_up_in ? t("play.wait") : t("note.ok/waiting")),
  ];
}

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
const roundResult = (result) => [
  make("h2", "", t("page.lobby.round_over", { round: result.round })),
  rank(result.place),
  make("p", "", resultText(result)),
  faintLine(t("note.ok/waiting")),
];

/** @param {Contest} contest */
const finale = (contest) => [
  confetti(),
  make("h2", "", t("contest.finished")),
  rank(seat.place),
  seat.place?.low && make("p", "", solvedText(seat.place.solved)),
  podium(contest),
];

/** @param {RoundOver} result */
function resultText(result) {
  if (result.void) return t("page.lobby.struck");
  if (result.status === "gave up") return t("contest.round_gave_up");
  if (result.status === "out of time") return t("contest.round_out_of_time");
  if (result.status === "out of eggs") return t("contest.round_out_of_eggs");
  if (!result.solved) return t("contest.round_unsolved");
  return t("page.lobby.solved", { count: result.guesses, par: result.par });
}

/** @param {number} count of rounds */
const solvedText = (count) => (count > 0 ? t("page.lobby.rounds_solved", { count }) : t("contest.thanks"));

async function leave() {
  const { code, title } = seat;
  const question = {
    title: t("page.lobby.leaving.title", { title: title || code }),
    text: t("page.lobby.leaving.text"),
    yes: t("page.lobby.leaving.yes"),
  };
  if (!(await confirmed(question))) return;
  const reply = await sendUntilAnswered({ do: "leave", contest: code });
  if (reply.type === "error" && reply.code !== "not-in-contest") return announce(reply.message);
  if (reply.type === "left") announce(reply.message);
  // The seat's news usually brings the menu. To draw it again would wipe a code that is being typed.
  if (screenName() !== "menu") await sendAndShow({ do: "menu" });
}
