// A contest for the whole room. It never signs in, so it can show nobody's code or answer.
import { confetti, finalScores, histogram, medal, podium, standingsTable } from "../shared/charts.js";
import { Clock } from "../shared/clock.js";
import { connect, send } from "../shared/connection.js";
import { byId, faintLine, fill, isolated, make, redraw, setText, spread } from "../shared/dom.js";
import { route } from "../shared/frame.js";
import { invitation } from "../shared/invite.js";
import { contestTitle, hostedBy, playersJoined, roundName, roundProgress } from "../shared/labels.js";
import { t, withoutMarks } from "../shared/language.js";
import { redrawToFit, shrink, trim } from "./fit.js";

/** @import {Contest, Reply, Round} from "../shared/protocol.js" */
/** @import {Fits} from "./fit.js" */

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
  addEventListener("resize", () => {
    if (shown) showContest(shown);
  });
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
  setText(title, t("page.product"));
  setText(status, "");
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
  if (round?.open) clock.run(round.seconds_left);
  else clock.stop();
  if (finished) canvas.dataset.layout = "finished";
  else canvas.dataset.layout = round ? "round" : "gathering";
  redrawToFit(canvas, { ...contest, round: { ...round, seconds_left: 0 } }, (fits) => {
    if (finished) return podiumPane(contest, fits);
    return round ? inRound(contest, round, fits) : gathering(contest, fits);
  });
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
function inRound(contest, round, fits) {
  const scores = round.rows ? round : contest;
  const table = make("div", "fitted", standingsTable(scores));
  fits.unshift(() => trim(table, "tbody tr", scores.scorers ?? 0));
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
    make(
      "section",
      "panel",
      make("h2", "", round.rows ? t("contest.practice_results") : t("contest.standings")),
      table,
    ),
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
