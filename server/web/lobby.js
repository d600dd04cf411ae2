// A player's contest between games: its question, its lobby, how a round went, and the podium.
import { confetti, histogram, podium, standingsTable } from "./charts.js";
import { button, confirmed, field, form, input, submit } from "./controls.js";
import { fill, isolated, make, pane, row } from "./dom.js";
import { announce, screenName, setAddress } from "./frame.js";
import { insist, parts } from "./connection.js";
import { tab } from "./memory.js";
import { showMenu } from "./menu.js";
import { act, enter, menuButton, show } from "./play.js";
import { words } from "./words.js";

/** @import {ReplyOf} from "./connection.js" */
/** @import {Joined, Over, Place, Reply, RoundOver, Table} from "./shared/protocol.js" */

/**
 * What the server has said of the player's contest. With no code, they are in none.
 * @type {Partial<Joined> & {result?: RoundOver, over?: Over, kicked?: string, headline?: string}}
 */
export let seat = {};

const namePill = make("p", "pill");

export function forgetSeat() {
  seat = {};
}

/**
 * Takes in what a reply says of the contest, and reports whether it said anything.
 * @param {Reply} reply
 * @param {boolean} [whole] says that the reply tells all there is, as on coming back
 */
export function hear(reply, whole = false) {
  const before = seat;
  if (whole) seat = {};
  for (const part of parts(reply)) seat = changedBy(part) ?? seat;
  if (seat === before) return false;
  const { code, name, result, over, kicked } = seat;
  seat.headline = kicked ?? (over ? words.contest.finished : result && words.lobby.roundOver(result.round));
  tab.update({ contest: code, told: JSON.stringify([code, result?.round, Boolean(over), kicked]) });
  setAddress(code ? `/join/${code}` : "/");
  if (whole && before.code === code && before.name && name && before.name !== name) announce(words.lobby.renamed(name));
  return true;
}

/** @param {Reply} part @returns {typeof seat | undefined} */
function changedBy(part) {
  /** @param {string} code */
  const inContest = (code) => ({ ...(code === seat.code && seat), code, kicked: undefined });
  switch (part.type) {
    case "joined":
      return { ...inContest(part.code), done_with: undefined, ...part };
    case "game":
      return part.contest && !part.ending ? { ...inContest(part.contest), result: undefined, over: undefined, done_with: part.round } : undefined;
    case "round-over":
      return { ...inContest(part.contest), result: part, done_with: undefined };
    case "over":
      if (!part.old) return { ...inContest(part.code), title: part.title, over: part };
      if (!tab.get().screen) announce(words.lobby.longOver(part.title || part.code, part.place));
      return undefined;
    case "kicked":
      return { ...inContest(part.contest ?? seat.code ?? ""), kicked: part.message };
    case "left":
      announce(part.message);
      return {};
    case "notice":
      announce(part.message, part.case === "seat-waits" ? button(words.lobby.takeSeat, () => act({ do: "join", args: [part.contest ?? ""] }), "primary") : undefined);
      if (part.case === "seat-renamed") {
        seat.name = part.name;
        fill(namePill, isolated(part.name ?? ""));
      }
      return part.case === "reopened" ? { ...seat, over: undefined } : undefined;
  }
  return undefined;
}

export function showLobby() {
  const { code, title, name, alias, asks, result, over, kicked } = seat;
  if (!code) return showMenu();
  const scores = make("div", "stack");
  const mayLearn = Boolean(over || (result && !result.unaided));
  fill(namePill, isolated(name ?? ""));
  enter(result || over ? "result" : "lobby", [],
    make("div", "hero", make("h2", "", isolated(title || words.contest.untitled)),
      !result && !over && make("p", "", words.contest.hostedBy(seat)), name && namePill, alias && make("p", "", words.lobby.alias(alias))),
    kicked ? pane("", make("p", "caution", kicked)) : over ? finale(over) : result ? roundResult(result) : waiting(),
    make("div", "row choices", mayLearn && Boolean(result?.guesses) && button(words.review.button, () => act({ do: "review", args: [String(result?.round)] }), "primary"),
      button(words.lobby.playAlone, () => act({ do: "menu" })), mayLearn && button(words.theory.button, () => act({ do: "theory" }))),
    scores,
    make("div", "row choices", asks && !over && !kicked && button(words.lobby.changeAnswer, () => act({ do: "answer" }), "plain"), button(words.lobby.leave, leave, "plain")));
  if (kicked || !(result || over)) return;
  insist({ do: "results", args: [code] }).then((contest) => {
    if (contest.type !== "standings") return;
    /** @param {Partial<Table>} table */
    const shown = (table) => ((over ?? result)?.place?.low ? { rows: table.rows } : table);
    const round = contest.finished ? undefined : contest.round;
    fill(scores, round?.rows && pane(words.contest.practiceResults, standingsTable(shown(round))),
      contest.scorers > 0 && pane(words.contest.standings, standingsTable(shown(contest))),
      round && round.solved > 0 && pane(words.contest.histogram, histogram(round.histogram)));
  });
}

const waiting = () => make("section", "pane verdict", make("div", "bobbing", make("i"), make("i"), make("i")),
  make("h2", "", seat.done_with ? words.lobby.doneWith(seat.done_with) : words.lobby.youAreIn),
  make("p", "faint", seat.done_with ? words.lobby.waitForOthers : words.lobby.waitForRound));

/** @param {Place} [place] */
const rank = (place) => place && !place.low && make("div", "place", make("b", `medal rank-${place.rank}`, words.rank(place.rank)), make("p", "", words.lobby.place(place)));

/** @param {RoundOver} result */
const roundResult = (result) => make("section", "pane verdict", make("h2", "", words.lobby.roundOver(result.round)),
  rank(result.place), make("p", "", words.lobby.result(result)), make("p", "faint", words.lobby.waitForRound));

/** @param {Over} over */
const finale = (over) => make("section", "pane verdict", confetti(), make("h2", "", words.contest.finished), rank(over.place),
  over.place?.low && make("p", "", words.lobby.solved(over.place.solved)), podium(over));

async function leave() {
  const { code = "", title } = seat;
  if (!(await confirmed(words.lobby.leaving(title || code)))) return;
  const reply = await insist({ do: "leave", contest: code });
  if (reply.type === "error" && reply.code !== "not-in-contest") return announce(reply.message);
  hear(reply, true);
  await act({ do: "menu" });
}

/** The question that is on show already keeps what is typed. @param {ReplyOf<"ask">} ask */
export function showQuestion(ask) {
  const path = `/join/${ask.code}`;
  if (screenName() === "question" && location.pathname === path) return;
  setAddress(path);
  const correcting = seat.code === ask.code;
  const answer = input({ maxlength: 120, enterkeyhint: "go", "data-focus": true });
  enter("question", correcting ? [{ do: "answer" }] : [],
    make("div", "hero", !correcting && make("p", "", words.signIn.joining), make("h2", "", isolated(ask.title || words.contest.untitled)),
      make("p", "", words.contest.hostedBy(ask))),
    pane(words.lobby.hostAsks, form(async (outcome) => {
      const reply = await insist({ say: answer.value, prompt: "answer", contest: ask.code });
      // An answer whose reply was lost has got the player in already.
      if (screenName() !== "question") return;
      if (outcome.tell(reply) && show(reply, []) && correcting) announce(words.lobby.answerSaved);
    }, field(isolated(ask.asks), answer), make("p", "faint", words.lobby.onlyHostSees),
    row(submit(correcting ? words.save : words.signIn.join), correcting ? button(words.cancel, () => act({ do: "join", args: [ask.code] })) : wayOut()))));
}

/** The address keeps the code, so that a reload tries again. @param {string} code @param {Reply} refusal */
export function showRefusal(code, refusal) {
  const retry = () => act({ do: "join", args: [code] });
  enter("refused", [], pane(words.lobby.cannotJoin(code), make("p", "caution", refusal.message), row(button(words.lobby.retry, retry, "primary"), wayOut())));
}

function wayOut() {
  const way = menuButton();
  way.addEventListener("click", () => setAddress("/"));
  return way;
}
