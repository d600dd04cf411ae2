// A contest for the whole room. It never signs in, so it can show nobody's code or answer.
import { confetti, finalScores, histogram, medal, podium, standingsTable } from "./charts.js";
import { Clock } from "./clock.js";
import { byId, fill, isolated, make, redraw, setText } from "./dom.js";
import { redrawToFit, shrink, trim } from "./fit.js";
import { route } from "./frame.js";
import { invitation } from "./invite.js";
import { connect, send } from "./connection.js";
import { words } from "./words.js";

/** @import {Fits} from "./fit.js" */
/** @import {Contest, Reply, Round} from "./shared/protocol.js" */

const clock = new Clock();
const title = make("h1");
const status = make("p", { class: "status", role: "status" });
const canvas = make("div", "canvas");
/** @type {Contest | undefined} */
let shown;
/** Those who have been on the screen before, and so do not pop in. */
let known = new Set();

export function start() {
  document.body.dataset.screen = "projector";
  fill(byId("screen"), make("div", "masthead", title, status), canvas);
  connect(watch, show);
  addEventListener("resize", () => shown && showContest(shown));
}

async function watch() {
  const reply = await send({ do: "watch", args: ["contest", route().code] });
  if (reply) show(reply);
}

/** @param {Reply} reply */
function show(reply) {
  if (reply.type === "contest") return showContest(reply);
  if (reply.type === "boards" && reply.class) return location.replace(`/top?players=${reply.class.code}`);
  shown = undefined;
  canvas.dataset.layout = "message";
  setText(title, words.product);
  setText(status, "");
  redraw(canvas, reply, () => [make("p", "thanks", reply.message)]);
  if (reply.type === "error" && reply.code === "unavailable") setTimeout(watch, 2000);
}

/** @param {Contest} contest */
function showContest(contest) {
  shown = contest;
  const { round, finished } = contest;
  document.title = words.pageTitle(contest.title || contest.code);
  fill(title, isolated(contest.title || words.contest.untitled));
  setText(status, finished ? words.contest.finished : round ? words.contest.roundName(round) : words.contest.hostedBy(contest));
  if (round?.open) clock.run(round.seconds_left);
  else clock.stop();
  canvas.dataset.layout = finished ? "finished" : round ? "round" : "gathering";
  redrawToFit(canvas, { ...contest, round: { ...round, seconds_left: 0 } }, (fits) =>
    (finished ? finale(contest, fits) : round ? inRound(contest, round, fits) : gathering(contest, fits)));
}

/** @param {Contest} contest @param {Fits} fits */
function door(contest, fits) {
  if (contest.locked || !contest.join) return undefined;
  const box = make("section", "door", invitation(contest.join, contest));
  fits.push(() => shrink(box));
  return box;
}

/** @param {Contest} contest @param {Fits} fits */
function gathering(contest, fits) {
  const names = contest.names ?? [];
  const crowd = make("div", "fitted", make("ul", "names", ...names.map((name) => make("li", known.has(name) ? "" : "new", isolated(name)))));
  known = new Set(names);
  fits.push(() => shrink(crowd, 0.54), () => trim(crowd, "li", contest.players));
  return [door(contest, fits), make("section", "panel",
    make("div", "spread", make("h2", "headcount", words.contest.joined(contest.players)), contest.locked && make("span", "pill", words.contest.locked)), crowd)];
}

/** @param {Contest} contest @param {Round} round @param {Fits} fits */
function inRound(contest, round, fits) {
  const scores = round.rows ? round : contest;
  const table = make("div", "fitted", standingsTable(scores));
  fits.unshift(() => trim(table, "tbody tr", scores.scorers ?? 0));
  const invite = door(contest, fits);
  return [
    make("div", "pulse", round.open ? clock.element : make("b", "over", words.contest.roundOver),
      make("div", "", make("div", "spread", make("b", "", words.contest.progress(round)), make("span", "", words.par(round.par))),
        make("progress", { max: Math.max(round.seats, 1), value: round.open ? round.done : round.solved, "aria-label": words.contest.progress(round) }))),
    make("section", "panel", make("h2", "", round.rows ? words.contest.practiceResults : words.contest.standings), table),
    make("section", "panel", make("h2", "", words.contest.histogram), round.solved > 0 ? histogram(round.histogram) : make("p", "faint", words.contest.noneSolved)),
    invite,
  ];
}

/** @param {Contest} contest @param {Fits} fits */
function finale(contest, fits) {
  const { rows, scorers, winners } = finalScores(contest);
  const others = rows.filter((row) => row.rank > 3);
  const steps = make("div", "fitted winning", podium(contest));
  const rest = make("div", "fitted", make("ul", "names", ...others.map((row) => make("li", "", medal(row.rank), isolated(row.name)))));
  fits.push(() => shrink(steps), () => others.length > 0 && trim(rest, "li", scorers - Math.max(rows.length - others.length, winners)));
  return [confetti(), steps, others.length > 0 && rest];
}
