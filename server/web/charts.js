// Tables and charts of scores, for every page.
import { grouped, make, table } from "./dom.js";

/** @import {Bin, Board, Contest, Standing} from "./protocol.js" */

/**
 * Adds the asker's row if it lies below those shown.
 * @template {{name: string}} Row
 * @param {Row[]} rows
 * @param {Row} [own]
 */
function withOwn(rows, own) {
  const listed = !own || rows.some((row) => row.name === own.name);
  return (listed ? rows : [...rows, own]).map((row) => ({ row, own: row.name === own?.name }));
}

/** @param {Board} board */
export function boardTable(board) {
  const rows = withOwn(board.rows, board.you).map(({ row, own }) => ({
    own,
    cells: [
      grouped(row.rank),
      make("span", "", make("bdi", "", row.name), row.lucky && make("span", "lucky", "lucky")),
      String(row.guesses),
      grouped(row.games),
      row.date,
    ],
  }));
  if (rows.length === 0) return make("div", "", make("b", "", board.title), make("p", "faint", "No scores yet."));
  return make("div", "board", table(board.title, ["#", "Name", "#Guesses", "#Games", "#Date"], rows));
}

/** Shows a practice round's own results, and otherwise the standings. @param {Contest} contest */
export function standingsTable(contest) {
  const practice = contest.round?.practice && !contest.finished ? contest.round : undefined;
  const rows = withOwn((practice ?? contest).rows ?? [], (practice ?? contest).you).map(({ row, own }) => ({
    own,
    cells: [String(row.rank), make("bdi", "", row.name), String(row.solved), String(row.guesses)],
  }));
  return rows.length > 0 && table(practice ? "Practice results" : "Standings", ["#", "Name", "#Solved", "#Guesses"], rows);
}

/**
 * @param {string} caption
 * @param {Bin[]} bins
 */
export function histogram(caption, bins) {
  const tallest = Math.max(...bins.map((bin) => bin.count), 1);
  const bars = bins.map((bin) => {
    const fill = make("div", "fill");
    fill.style.setProperty("--share", String(bin.count / tallest));
    const parts = [make("div", "column", bin.count > 0 && String(bin.count), fill), make("b", "", bin.label), make("span", "", bin.par && "par")];
    for (const part of parts) part.ariaHidden = "true";
    const spoken = make("span", "unseen", `${bin.label} guesses${bin.par ? " (par)" : ""}: ${bin.count}`);
    return make("li", bin.par ? "par" : "", ...parts, spoken);
  });
  return make("figure", "", make("figcaption", "", caption), bars.length > 0 && make("ul", "histogram", ...bars));
}

/** @param {Standing[]} rows */
export function podium(rows) {
  const steps = rows.slice(0, 3).map((row) =>
    make("li", `rank-${row.rank}`,
      make("b", "", make("bdi", "", row.name)),
      make("small", "", `${row.solved} solved, ${row.guesses} ${row.guesses === 1 ? "guess" : "guesses"}`),
      make("div", "step", make("span", "unseen", "Rank "), String(row.rank))));
  return make("ol", "podium", ...steps);
}
