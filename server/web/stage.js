// What the game card shows for each kind of reply.
import { boardTable, histogram, podium, standingsTable } from "./charts.js";
import { dinosaur } from "./dinosaur.js";
import { button, byId, fill, make } from "./dom.js";
import { GameView, reviewChart } from "./range.js";

/** @import {Child} from "./dom.js" */
/** @import {Contest, Reply} from "./protocol.js" */

/**
 * The game on show, if any.
 * @type {GameView | undefined}
 */
export let game;

/** @param {...Child} children */
export function setStage(...children) {
  game?.clock.stop();
  game = undefined;
  fill(byId("stage"), ...children);
  fill(byId("below"));
}

/** A reply's text without the question, which labels the field. @param {Reply} reply */
export const words = (reply) => reply.text.slice(0, reply.text.length - (reply.question?.length ?? 0)).trim();

/** @param {string} text */
export function say(text, kind = "") {
  byId("message").dataset.kind = kind;
  // A new node even for the same words, so that a second "Higher!" is read out too.
  const lead = text.split("\n")[0];
  fill(byId("message"), text && make("span", "", make("span", "lead", lead), text.slice(lead.length)));
  byId("table").classList.toggle("bare", !text && !byId("stage").firstChild && !byId("home").hidden);
}

/** @param {Contest} contest */
export function contestResults(contest) {
  if (contest.finished) return [podium(contest.rows), standingsTable(contest)];
  if (!contest.round) return [];
  return [standingsTable(contest), contest.round.histogram.length > 0 && histogram("Guesses this round", contest.round.histogram)];
}

/**
 * Draws a reply, and returns the words to go with the picture.
 * @param {Reply} reply
 * @param {(line: string) => unknown} run
 * @returns {string}
 */
export function draw(reply, run) {
  const text = words(reply);
  switch (reply.type) {
    case "game": {
      const view = new GameView(reply);
      setStage(view.above);
      fill(byId("below"), view.below);
      game = view;
      return text.replace(/:(\n {2}.*)+/, "."); // the guesses so far are drawn
    }
    case "verdict":
      game?.add(reply);
      if (reply.prompt !== "guess") game?.clock.stop();
      return text.replace(/\n.*\n\[[.#]+\]/, ""); // so is the hint
    case "more-time":
      game?.clock.run(reply.seconds_left);
      return text;
    case "reverse":
      setStage(dinosaur(reply.frames));
      return reply.says;
    case "review": {
      // The sum comes as columns of text, with a remark on its last line.
      const lines = reply.summary.split("\n");
      const terms = lines.slice(0, -1).map((line) =>
        make("tr", "", ...line.split(/ {2,}/).map((cell, i) => make("td", i < 2 ? "number" : "", cell))));
      return aside(lines.at(-1) ?? "", reviewChart(reply), terms.length > 0 && make("table", "sum", ...terms));
    }
    case "stats":
      return aside(reply.rows.length > 0 ? "" : text, ...reply.rows.map((row) => histogram(row.summary, row.histogram)));
    case "board":
      return aside("", boardTable(reply));
    case "boards":
      return aside("", ...reply.boards.map(boardTable));
    case "help":
      return aside("", make("pre", "", text));
    case "theory":
      return aside("", ...text.split(/\n(?! )/).map((point) => {
        const [claim, why] = point.split("\n");
        return make("p", "", why ? make("b", "", claim) : claim, why && make("br", ""), why);
      }));
    case "contests":
      return aside(reply.rows.length > 0 ? "" : text,
        ...reply.rows.map((row) => button(`${row.code} ${row.title} (${row.date})`, () => run(`host ${row.code}`))));
    case "standings":
    case "round-closed":
    case "over":
      return aside(reply.finished ? `${text.split("\n")[0]} ${reply.tie ?? ""}` : `${reply.status}.`, ...contestResults(reply));
    case "contest":
    case "export":
      return aside("");
    case "menu":
      setStage();
      return "";
    case "joined":
    case "ask":
    case "left":
    case "kicked":
    case "signed-out":
      setStage();
      return text;
    default:
      return text.replace(/\nNext[:,].*/s, ""); // the host's buttons say that
  }

  /**
   * Shows something without taking away a game that is being played.
   * @param {string} caption
   * @param {...Child} children
   */
  function aside(caption, ...children) {
    if (game && reply.prompt === "guess") fill(byId("below"), game.below, ...children);
    else setStage(...children);
    return caption;
  }
}
