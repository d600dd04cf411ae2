// Both leaderboards, live. A large screen shows one level at a time, and left alone goes through them for a hallway.
// The address keeps what is chosen.
import { callToRound, connectAsPlayer, signedIn } from "./account.js";
import { medal, nameCell, withOwn } from "./charts.js";
import { tabs } from "./controls.js";
import { fill, make, redraw, setText, table } from "./dom.js";
import { redrawToFit, shrink, trim } from "./fit.js";
import { screenName, setAddress, showScreen } from "./frame.js";
import { invitation } from "./invite.js";
import { send } from "./connection.js";
import { grouped, levelName, minutes, words } from "./words.js";

/** @import {Fits} from "./fit.js" */
/** @import {Board, BoardRow, Boards, Reply} from "./shared/protocol.js" */

const turnTime = 12_000;
/** How long a new record stays marked: enough for each level to have its turn. */
const freshTime = 5 * turnTime;
const choice = new URLSearchParams(location.search);
/** As in wall.css. */
const wall = matchMedia("(min-width: 56rem) and (min-height: 34rem)");
const filters = make("div", "filters");
const canvas = make("div", { class: "canvas", "data-layout": "boards" });
const latest = make("p", { class: "latest", role: "status" });
/** @type {Boards | undefined} */
let shown;
/** When each record on show first came, or 0 if it was there from the start. @type {Map<string, number>} */
let arrived = new Map();
/** The newest record, which is told for as long as it stands. */
let news = { key: "", text: "" };
let turn = 0;

export function start() {
  document.title = words.pageTitle(words.bar.top);
  connectAsPlayer({ welcomed: (welcome) => [callToRound(welcome), watch()], stranger: watch, pushed: show });
  addEventListener("resize", draw);
  setInterval(() => [turn++, draw()], turnTime);
}

async function watch() {
  if (screenName() !== "top") showScreen("top", filters, canvas, latest);
  const reply = await send({ do: "watch", args: ["10", ...["period", "players"].flatMap((name) => choice.get(name) ?? [])] });
  if (reply?.type === "error" && reply.code === "unavailable") setTimeout(watch, 2000);
  if (reply?.type === "boards") shown = undefined;
  if (reply) show(reply);
}

/** @param {Reply} reply */
function show(reply) {
  if (reply.type === "boards") {
    noteChanges(reply);
    shown = reply;
    draw();
  } else if (reply.type === "error" || reply.type === "deleted") {
    shown = undefined;
    redraw(canvas, reply, () => [make("p", "thanks", reply.message)]);
  } else {
    callToRound(reply);
  }
}

/** @param {Board} board @param {BoardRow} row */
const recordKey = (board, row) => JSON.stringify([board.level, board.skill, row.name, row.guesses, row.seconds]);

/** @param {Boards} next */
function noteChanges(next) {
  const before = shown ? arrived : new Map();
  arrived = new Map();
  const earlier = shown && [...shown.boards, ...shown.skill];
  [...next.boards, ...next.skill].forEach((board, i) => {
    for (const row of board.rows) {
      const key = recordKey(board, row);
      // A row that has only moved up into view, as another was hidden, is no news.
      const isNew = earlier && !before.has(key) && board.players >= earlier[i].players;
      arrived.set(key, before.get(key) ?? (isNew ? Date.now() : 0));
      if (isNew) news = { key, text: words.top.news(board, row) };
    }
  });
  setText(latest, arrived.get(news.key) ? news.text : "");
}

function draw() {
  if (!shown) return;
  const { boards, skill, join } = shown;
  drawFilters(shown);
  const pairs = boards.map((board, i) => [skill[i], board]);
  const chosen = pairs.filter(([{ level }]) => level === choice.get("level"));
  const played = pairs.filter((pair) => pair.some((board) => board.rows.length > 0));
  const offered = [chosen, played, pairs.slice(0, 1)].find((some) => some.length > 0) ?? [];
  const showing = (wall.matches ? [offered[turn % offered.length]] : offered).flat();
  const fresh = [...arrived].filter(([, time]) => Date.now() - time < freshTime).map(([key]) => key);
  redrawToFit(canvas, [showing, fresh, join], (fits) => {
    const door = wall.matches && join && make("section", "door", invitation(join));
    if (door) fits.push(() => shrink(door));
    return [...showing.map((board) => panel(board, fresh, fits)), door];
  });
}

/** @param {Boards} boards */
function drawFilters(boards) {
  const own = boards.class ?? signedIn?.class;
  /** @param {"level" | "period" | "players"} name @param {[string, string][]} options */
  const filter = (name, options) => tabs(words.top.filters[name], options, choice.get(name) ?? "", (value) => {
    if (value) choice.set(name, value);
    else choice.delete(name);
    setAddress(`/top?${choice}`);
    return name === "level" ? draw() : watch();
  });
  if (filters.firstChild && (!own || filters.querySelector(`[value="${own.code}"]`))) return;
  fill(filters,
    filter("level", [["", words.top.allLevels], ...boards.boards.map(({ level }) => /** @type {[string, string]} */ ([level, levelName(level)]))]),
    filter("period", Object.entries(words.top.periods)),
    filter("players", Object.entries({ ...(own && { [own.code]: own.title || words.top.ownClass }), ...words.top.players })));
}

/** @param {Board} board @param {string[]} fresh @param {Fits} fits */
function panel(board, fresh, fits) {
  const { rank, name, guesses, time } = words.columns;
  const rows = withOwn(board).map((row) => ({
    className: `${row.own ? "own" : ""} ${fresh.includes(recordKey(board, row)) ? "fresh" : ""}`,
    cells: [medal(row.rank), nameCell(row), grouped(row.guesses), board.skill ? minutes(row.seconds ?? 0) : row.lucky && make("span", "faint", words.top.lucky)],
  }));
  const box = make("div", "fitted", rows.length === 0 ? make("p", "faint", words.top.none)
    : table(board.title, [[rank, "rank"], [name, "name"], [guesses, "number"], [board.skill ? time : words.top.luck, "number"]], rows));
  fits.push(() => trim(box, "tbody tr", board.players));
  return make("section", `panel ${board.level}`,
    make("h2", "", make("span", "level", levelName(board.level)), board.skill ? words.top.skill : words.top.fewest),
    make("p", "rule", words.top.rule(board)), box);
}
