// The leaderboards, live. The address keeps the choice of board, so that a hallway screen comes back to it.
import { callToRound, connectAsPlayer } from "./account.js";
import { medal, nameCell, withOwn } from "./charts.js";
import { tabs } from "./controls.js";
import { card, fill, make, table } from "./dom.js";
import { screenName, setAddress, showScreen } from "./frame.js";
import { send } from "./link.js";
import { day, grouped, levelName, words } from "./words.js";

/** @import {Board, Reply} from "./protocol.js" */

const choice = new URLSearchParams(location.search);
const boards = make("div", "pair");

export function start() {
  document.title = words.pageTitle(words.bar.top);
  connectAsPlayer({ welcomed: (welcome) => [callToRound(welcome), watch()], stranger: watch, pushed: show });
}

async function watch() {
  if (screenName() !== "top") {
    showScreen("top", tabs(words.top.period, Object.entries(words.top.periods), choice.get("period") ?? "all", (period) => {
      choice.set("period", period);
      setAddress(`/top?${choice}`);
      watch();
    }), boards);
  }
  const period = choice.get("period") ?? "all";
  const reply = await send({ do: "watch", args: ["10", ...(period === "all" ? [] : [period])] });
  if (reply) show(reply);
}

/** @param {Reply} reply */
function show(reply) {
  if (reply.type === "boards") fill(boards, ...reply.boards.map((board) => card(levelName(board.level), boardTable(board))));
  else callToRound(reply);
}

/** @param {Board} board */
function boardTable(board) {
  const rows = withOwn(board).map((row) => ({ className: row.own ? "own" : "", cells: [medal(row.rank), nameCell(row), grouped(row.guesses), day(row.date)] }));
  const { rank, name, guesses, date } = words.columns;
  return rows.length > 0 ? table(levelName(board.level), [[rank, "rank"], [name, "name"], [guesses, "number"], [date, "number"]], rows) : make("p", "faint", words.top.none);
}
