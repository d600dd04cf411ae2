// A contest for the whole room. It draws nothing else: no code, no answer and no personal news.
import { confetti, finalScores, histogram, medal, podium, standingsTable } from "../shared/charts.js";
import { Clock } from "../shared/clock.js";
import { byId, faintLine, fill, isolated, make, redraw, setText, setVariables, spread } from "../shared/dom.js";
import { route } from "../shared/frame.js";
import { invitation } from "../shared/invite.js";
import { contestTitle, hostedBy, playersJoined, roundName, roundProgress } from "../shared/labels.js";
import { t, withoutMarks } from "../shared/language.js";
import { redrawToFit, shrink, trim } from "./fit.js";
import { connectForRoom, watchForRoom } from "./room.js";
import { sealedPanel } from "./sealed.js";

/** @import {Contest, Reply, Round} from "../shared/protocol.js" */
/** @import {Fits} from "./fit.js" */

const clock = new Clock();
const title = make("h1");
const status = make("p", { class: "status", role: "status" });
const canvas = make("div", "canvas");
const whyAliases = make("p", "small-print");
/** @type {Contest | undefined} */
let shown;
/** Those who have been on the screen before, and so do not pop in. */
let known = new Set();
/** Whether the scores on the screen are sealed, and so are revealed one by one when they come. */
let sealed = false;

export function start() {
  document.body.dataset.screen = "projector";
  fill(byId("screen"), make("div", "masthead", title, status), canvas, whyAliases);
  connectForRoom(watch, show);
  addEventListener("resize", () => {
    if (shown) showContest(shown);
  });
}

async function watch() {
  const reply = await watchForRoom({ do: "watch", args: ["contest", route().code] });
  if (reply) show(reply);
}

/** @param {Reply} reply */
function show(reply) {
  if (reply.type === "contest") return showContest(reply);
  if (reply.type === "boards" && reply.class) return location.replace(`/top?wall&players=${reply.class.code}`);
  shown = undefined;
  canvas.dataset.layout = "message";
  setText(title, t("page.product"));
  setText(status, "");
  setText(whyAliases, "");
  redraw(canvas, reply, () => [make("p", "thanks", reply.message)]);
  if (reply.type === "error" && reply.code === "unavailable") setTimeout(watch, 2000);
}

/** @param {Contest} contest */
function showContest(contest) {
  shown = contest;
  const { round, finished } = contest;
  document.title = withoutMarks(t("page.window_title", { title: contestTitle(contest, contest.code) }));
  fill(title, isolated(contestTitle(contest)));
  const stage = round ? roundName(round) : hostedBy(contest);
  setText(status, finished ? t("contest.finished") : stage);
  setText(whyAliases, contest.outsider ? t("page.projector.outsider") : "");
  if (round?.open) clock.run(round.seconds_left);
  else clock.stop();
  if (finished) canvas.dataset.layout = "finished";
  else canvas.dataset.layout = round ? "round" : "gathering";
  redrawToFit(canvas, { ...contest, round: { ...round, seconds_left: 0 } }, (fits) => {
    if (finished) return podiumPane(contest, fits);
    return round ? inRound(contest, round, fits) : gathering(contest, fits);
  });
  sealed = Boolean(round?.sealed);
}

/**
 * @param {Contest} contest
 * @param {Fits} fits
 */
function invitationPanel(contest, fits) {
  if (contest.locked || !contest.join) return undefined;
  const box = make("section", "door", invitation(contest.join, contest));
  fits.push(() => shrink(box));
  return box;
}

/**
 * @param {Contest} contest
 * @param {Fits} fits
 */
function gathering(contest, fits) {
  const names = contest.names ?? [];
  const crowd = make(
    "div",
    "fitted",
    make("ul", "names", ...names.map((name) => make("li", known.has(name) ? "" : "new", isolated(name)))),
  );
  known = new Set(names);
  fits.push(
    () => shrink(crowd, 0.54),
    () => trim(crowd, "li", contest.players),
  );
  return [
    invitationPanel(contest, fits),
    make(
      "section",
      "panel",
      spread(
        make("h2", "headcount", playersJoined(contest.players)),
        contest.locked && make("span", "pill", t("page.contest.locked")),
      ),
      crowd,
    ),
  ];
}

/**
 * The room never learns whom a round that is finishing waits for.
 * @param {Round} round
 */
function timeLeft({ open, finishing }) {
  if (finishing) return make("b", "over", t("time.finishing_large"));
  return open ? clock.element : make("b", "over", t("projector.round_over"));
}

/**
 * @param {Contest} contest
 * @param {Round} round
 * @param {Fits} fits
 */
function scoresPanel(contest, round, fits) {
  const scores = round.rows ? round : contest;
  const table = make("div", sealed ? "fitted revealed" : "fitted", standingsTable(scores));
  const rows = [...table.querySelectorAll("tr")].reverse();
  for (const [turn, row] of rows.entries()) setVariables(row, { turn });
  fits.push(() => trim(table, "tbody tr", scores.scorers ?? 0));
  const heading = round.rows ? t("contest.practice_results") : t("contest.standings");
  return make("section", "panel", make("h2", "", heading), table);
}

/**
 * @param {Contest} contest
 * @param {Round} round
 * @param {Fits} fits
 */
function inRound(contest, round, fits) {
  const scores = round.sealed ? sealedPanel(contest, round, fits) : scoresPanel(contest, round, fits);
  const invite = invitationPanel(contest, fits);
  return [
    make(
      "div",
      "pulse",
      timeLeft(round),
      make(
        "div",
        "",
        spread(make("b", "", roundProgress(round)), make("span", "", t("page.par", { par: round.par }))),
        make("progress", {
          max: Math.max(round.seats, 1),
          value: round.open ? round.done : round.solved,
          "aria-label": roundProgress(round),
        }),
      ),
    ),
    scores,
    make(
      "section",
      "panel",
      make("h2", "", t("projector.histogram")),
      round.solved > 0 ? histogram(round.histogram) : faintLine(t("page.contest.none_solved")),
    ),
    invite,
  ];
}

/**
 * @param {Contest} contest
 * @param {Fits} fits
 */
function podiumPane(contest, fits) {
  const { rows, scorers, winners } = finalScores(contest);
  const others = rows.filter((row) => row.rank > 3);
  const steps = make("div", "fitted winning", podium(contest));
  const rest = make(
    "div",
    "fitted",
    make("ul", "names", ...others.map((row) => make("li", "", medal(row.rank), isolated(row.name)))),
  );
  const onPodium = Math.max(rows.length - others.length, winners);
  fits.push(() => shrink(steps));
  if (others.length > 0) fits.push(() => trim(rest, "li", scorers - onPodium));
  return [confetti(), steps, others.length > 0 && rest];
}
