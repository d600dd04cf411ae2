import { histogram, podium, standingsTable } from "./charts.js";
import { Clock } from "./clock.js";
import { byId, fill, make, setText, typed } from "./dom.js";
import { Link } from "./link.js";

/** @import {Contest, Reply} from "./protocol.js" */

const code = location.pathname.split("/")[2];
const clock = new Clock(byId("clock"));
const progress = typed("progress", HTMLProgressElement);

/** @param {string[]} rows of 0 and 1 */
function qrCode(rows) {
  const space = "http://www.w3.org/2000/svg";
  const margin = 4;
  const side = rows.length + 2 * margin;
  const path = document.createElementNS(space, "path");
  const squares = rows.flatMap((row, y) => [...row].map((bit, x) => (bit === "1" ? `M${x + margin} ${y + margin}h1v1h-1z` : "")));
  path.setAttribute("d", squares.join(""));
  const picture = document.createElementNS(space, "svg");
  picture.setAttribute("viewBox", `0 0 ${side} ${side}`);
  picture.setAttribute("class", "qr");
  picture.role = "img";
  picture.ariaLabel = "QR code of the address to join";
  picture.append(path);
  return picture;
}

/** @param {Contest} contest */
function showInvite(contest) {
  const { ssh, telnet, url, qr } = contest.join ?? {};
  const command = ssh ?? telnet;
  /** @param {string} label @param {string} text */
  const way = (label, text, className = "") => [make("span", "", label), make("code", className, text)];
  const terminal = command ? [way("In a terminal", command), way(contest.round ? "then" : "type your name, and then", `join ${contest.code}`, "join")] : [way("Code", contest.code, "join")];
  const lines = [...(contest.round ? [terminal.flat()] : terminal), ...(url ? [way("In a browser", url)] : [])];
  byId("invite").hidden = contest.finished || (contest.locked && Boolean(contest.round));
  fill(byId("invite"), make("div", "ways", ...lines.map((parts) => make("p", "", ...parts))), qr && qrCode(qr));
}

/** @param {string[]} names */
const nameList = (names) => make("ul", "names", ...names.map((name) => make("li", "", make("bdi", "", name))));

/** @param {Contest} contest */
function showContest(contest) {
  const round = contest.finished ? undefined : contest.round;
  document.title = `${contest.title || "Contest"} - HighLow`;
  setText(byId("title"), contest.title || "HighLow");
  setText(byId("round"), round ? `${round.name}, par ${round.par}` : contest.locked && !contest.finished ? "Locked" : "");
  setText(byId("status"), contest.finished ? `The contest is finished! ${contest.tie ?? ""}` : contest.status);
  showInvite(contest);
  progress.hidden = !round?.open;
  if (round?.open) clock.run(round.seconds_left);
  else clock.stop(round ? "Round over" : "");

  if (round) {
    document.body.className = round.open ? "open" : "closed";
    progress.max = Math.max(round.seats, 1);
    progress.value = round.done;
    fill(byId("show"), standingsTable(contest), round.histogram.length > 0 && histogram("Guesses this round", round.histogram));
  } else if (contest.finished) {
    document.body.className = "finished";
    fill(byId("show"), podium(contest.rows), nameList(contest.rows.slice(3).map((row) => `${row.rank}. ${row.name}`)));
  } else {
    document.body.className = "lobby";
    fill(byId("show"), nameList(contest.names ?? []));
  }
}

/** @param {Reply} [reply] */
function show(reply) {
  if (reply?.type === "contest") {
    showContest(reply);
  } else if (reply) {
    clock.stop();
    progress.hidden = byId("invite").hidden = true;
    fill(byId("show"));
    setText(byId("status"), reply.text.replace(reply.question ?? "", ""));
    if (reply.type === "error" && reply.code === "unavailable") setTimeout(watch, 2000);
  }
}

async function watch() {
  show(await link.send(`watch contest ${code}`));
}

const link = new Link({ opened: watch, pushed: show, expectsNews: () => true });
