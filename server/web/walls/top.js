// Both leaderboards, live. A large screen shows one level at a time, and left alone goes through them for a hallway.
// The address keeps what is chosen.
import { announceRound, connectAsPlayer, signedIn } from "../shared/account.js";
import { medal, nameCell, withOwn } from "../shared/charts.js";
import { send } from "../shared/connection.js";
import { tabs } from "../shared/controls.js";
import { faintLine, fill, make, redraw, setText, table } from "../shared/dom.js";
import { screenName, setAddress, showScreen } from "../shared/frame.js";
import { invitation } from "../shared/invite.js";
import { levelName, rangeText } from "../shared/labels.js";
import { grouped, minutes, t, withoutMarks } from "../shared/language.js";
import { redrawToFit, shrink, trim } from "./fit.js";

/** @import {Board, BoardRow, Boards, Reply} from "../shared/protocol.js" */
/** @import {Fits} from "./fit.js" */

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
/**
 * When each record on show first came, or 0 if it was there from the start.
 * @type {Map<string, number>}
 */
let arrived = new Map();
/** The newest record, which is told for as long as it stands. */
let news = { key: "", text: "" };
/** When the newest record that has been told was set, by the server's clock. */
let newestTold = 0;
let turn = 0;

export function start() {
  document.title = withoutMarks(t("page.window_title", { title: t("page.bar.top") }));
  connectAsPlayer({ welcomed, signedOut: watch, pushed: show });
  addEventListener("resize", draw);
  setInterval(() => {
    turn++;
    draw();
  }, turnTime);
}

/** @param {Reply} welcome */
function welcomed(welcome) {
  announceRound(welcome);
  watch();
}

async function watch() {
  if (screenName() !== "top") showScreen("top", filters, canvas, latest);
  const reply = await send({
    do: "watch",
    args: ["10", ...["period", "players"].flatMap((name) => choice.get(name)?.split(" ") ?? [])],
  });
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
    announceRound(reply);
  }
}

/**
 * @param {Board} board
 * @param {BoardRow} row
 */
const recordKey = (board, row) => JSON.stringify([board.level, board.skill, row.name, row.guesses, row.seconds]);

/** @param {Boards} next */
function noteChanges(next) {
  const before = shown ? arrived : new Map();
  arrived = new Map();
  const told = newestTold;
  for (const board of [...next.boards, ...next.skill]) {
    for (const row of board.rows) {
      const key = recordKey(board, row);
      // An older record that comes into view, as a name is hidden, shown or changed, is no news.
      const setAt = row.set_at ?? 0;
      const isNew = setAt > told;
      newestTold = Math.max(newestTold, setAt);
      arrived.set(key, before.get(key) ?? (isNew ? Date.now() : 0));
      if (isNew) news = { key, text: newRecordText(board, row) };
    }
  }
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
    const invitationPanel = wall.matches && join && make("section", "door", invitation(join));
    if (invitationPanel) fits.push(() => shrink(invitationPanel));
    return [...showing.map((board) => panel(board, fresh, fits)), invitationPanel];
  });
}

/** @param {Boards} boards */
function drawFilters(boards) {
  const own = boards.class ?? signedIn?.class;
  /**
   * @param {string} name
   * @param {string} label
   * @param {[string, string][]} options
   */
  const filter = (name, label, options) =>
    tabs(label, options, choice.get(name) ?? "", (value) => {
      if (value) choice.set(name, value);
      else choice.delete(name);
      setAddress(`/top?${choice}`);
      return name === "level" ? draw() : watch();
    });
  if (filters.firstChild && (!own || filters.querySelector(`[value="${own.code}"]`))) return;
  /** @type {[string, string][]} */
  const players = [
    ["", t("page.top.everybody")],
    ["bots", t("page.top.bots")],
  ];
  if (own) players.unshift([own.code, own.title || t("page.top.own_class")]);
  if (own) players.push([`${own.code} bots`, t("page.top.class_bots")]);
  fill(
    filters,
    filter("level", t("heading.level"), [
      ["", t("page.top.all_levels")],
      ...boards.boards.map(({ level }) => /** @type {[string, string]} */ ([level, levelName(level)])),
    ]),
    filter("period", t("page.top.period"), [
      ["", t("page.top.all_time")],
      ["week", t("page.top.week")],
      ["today", t("page.top.today")],
    ]),
    filter("players", t("heading.players"), players),
  );
}

/**
 * @param {Board} board
 * @param {string[]} fresh
 * @param {Fits} fits
 */
function panel(board, fresh, fits) {
  const rows = withOwn(board).map((row) => ({
    className: `${row.own ? "own" : ""} ${fresh.includes(recordKey(board, row)) ? "fresh" : ""}`,
    cells: [
      medal(row.rank),
      nameCell(row),
      grouped(row.guesses),
      board.skill ? minutes(row.seconds ?? 0) : row.lucky && make("span", "faint", t("board.lucky")),
    ],
  }));
  const box = make(
    "div",
    "fitted",
    rows.length === 0
      ? faintLine(t("board.empty"))
      : table(
          board.title,
          [
            [t("page.columns.rank"), "rank"],
            [t("heading.name"), "name"],
            [t("heading.guesses"), "number"],
            [board.skill ? t("heading.time") : t("page.top.luck"), "number"],
          ],
          rows,
        ),
  );
  fits.push(() => trim(box, "tbody tr", board.players));
  return make(
    "section",
    `panel ${board.level}`,
    make(
      "h2",
      "",
      make("span", "level", levelName(board.level)),
      board.skill ? t("board.skill_panel") : t("board.fewest_guesses"),
    ),
    make("p", "rule", ruleText(board)),
    box,
  );
}

/** @param {Board} board */
function ruleText(board) {
  const { par, length: count = 1 } = board;
  if (!board.skill) return t("page.top.rule_game", { range: rangeText(board), par });
  if (count === 1) return t("page.top.rule_win", { par });
  return t("page.top.rule_run", { count, par });
}

/**
 * @param {Board} board
 * @param {BoardRow} row
 */
function newRecordText(board, { name, rank, guesses }) {
  const values = { name, rank, level: levelName(board.level), count: guesses };
  return board.skill ? t("page.top.new_skill_record", values) : t("page.top.new_record", values);
}
