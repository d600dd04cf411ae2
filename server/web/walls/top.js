// The leaderboards, live. A hallway's screen shows two at a time, and turns its pages; a reader scrolls through them.
// The address keeps what is chosen.
import { announceRound, connectAsPlayer, signedIn } from "../shared/account.js";
import { medal, nameCell, withOwn } from "../shared/charts.js";
import { send } from "../shared/connection.js";
import { tabs } from "../shared/controls.js";
import { fill, make, redraw, setText, table } from "../shared/dom.js";
import { screenName, setAddress, showBar, showScreen } from "../shared/frame.js";
import { invitation } from "../shared/invite.js";
import { dailyText, levelName, rangeText } from "../shared/labels.js";
import { grouped, minutes, t, withoutMarks } from "../shared/language.js";
import { player } from "../shared/memory.js";
import { redrawToFit, shrink, trim } from "./fit.js";
import { connectForRoom, watchForRoom } from "./room.js";

/** @import {Board, BoardRow, Boards, Reply} from "../shared/protocol.js" */
/** @import {Fits} from "./fit.js" */

const turnTime = 12_000;
const boardsOnWall = 2;
/** How long a new record stays marked: enough for each level to have its turn. */
const freshTime = 5 * turnTime;
const choice = new URLSearchParams(location.search);
/** The address of a class's projector asks for this. */
const forRoom = choice.has("wall");
const largeScreen = matchMedia("(min-width: 56rem) and (min-height: 34rem)");
const filters = make("div", "filters");
const canvas = make("div", { class: "canvas", "data-layout": "boards" });
const latest = make("p", { class: "latest", role: "status" });
const whyAliases = make("p", "small-print");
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
  if (forRoom) {
    showBar();
    connectForRoom(watch, show);
  } else {
    connectAsPlayer({ welcomed, signedOut: watch, pushed: show });
  }
  addEventListener("resize", draw);
  setInterval(() => {
    turn++;
    draw();
  }, turnTime);
}

/** Somebody who is signed in is reading. */
const isWall = () => largeScreen.matches && (forRoom || !player.get());

/**
 * Every board, a level at a time, with the daily puzzle first.
 * @param {Boards} all
 */
function inOrder({ boards, skill, puzzles }) {
  return [...puzzles, ...skill.flatMap((board, i) => [board, boards[i]])];
}

/** @param {Reply} welcome */
function welcomed(welcome) {
  announceRound(welcome);
  watch();
}

async function watch() {
  if (screenName() !== "top") showScreen("top", filters, canvas, latest, whyAliases);
  const args = ["10", ...["period", "players"].flatMap((name) => choice.get(name)?.split(" ") ?? [])];
  const reply = await (forRoom ? watchForRoom : send)({ do: "watch", args });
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
  for (const board of inOrder(next)) {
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
  const wall = document.body.toggleAttribute("data-wall", isWall());
  drawFilters(shown);
  setText(whyAliases, shown.outsider ? t("contest.outsider") : "");
  const played = inOrder(shown).filter(
    ({ level, rows, date }) => (rows.length > 0 || date) && level === (choice.get("level") ?? level),
  );
  const first = (turn % Math.max(Math.ceil(played.length / boardsOnWall), 1)) * boardsOnWall;
  const showing = wall ? played.slice(first, first + boardsOnWall) : played;
  const fresh = [...arrived].filter(([, time]) => Date.now() - time < freshTime).map(([key]) => key);
  const join = wall && shown.join;
  redrawToFit(canvas, [showing, fresh, join], (fits) => {
    const invitationPanel = join && make("section", "door", invitation(join));
    if (invitationPanel) fits.push(() => shrink(invitationPanel));
    const panels = showing.map((board) => panel(board, fresh, fits));
    const boards = panels.length > 0 ? make("div", "boards", ...panels) : make("p", "thanks", t("board.empty"));
    return [boards, invitationPanel];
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
    ["bots", t("help_group.bots")],
  ];
  if (own) players.unshift([own.code, own.title || t("page.top.own_class")]);
  if (own) players.push([`${own.code} bots`, t("page.top.class_bots")]);
  fill(
    filters,
    filter("level", t("heading.level"), [
      ["", t("page.top.all_levels")],
      ...[...boards.puzzles, ...boards.skill].map(
        ({ level }) => /** @type {[string, string]} */ ([level, levelName(level)]),
      ),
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
  const timed = board.skill || board.puzzle;
  const rows = withOwn(board).map((row) => ({
    className: `${row.own ? "own" : ""} ${fresh.includes(recordKey(board, row)) ? "fresh" : ""}`,
    cells: [
      medal(row.rank),
      nameCell(row),
      grouped(row.guesses),
      timed ? minutes(row.seconds ?? 0) : row.lucky && make("span", "faint", t("board.lucky")),
    ],
  }));
  const box = make(
    "div",
    "fitted",
    table(
      board.title,
      [
        [t("page.columns.rank"), "rank"],
        [t("heading.name"), "name"],
        [t("heading.guesses"), "number"],
        [timed ? t("heading.time") : t("page.top.luck"), "number"],
      ],
      rows,
    ),
  );
  if (rows.length > 0) fits.push(() => trim(box, "tbody tr", board.players));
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
    rows.length > 0 ? box : make("p", "thanks", t("board.empty")),
  );
}

/** @param {Board} board */
function ruleText(board) {
  const { par, length: count = 1 } = board;
  if (board.date) return t("page.top.rule_daily", { puzzle: dailyText(board), par });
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
