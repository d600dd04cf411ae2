// One student's search, guess by guess, in a dialog over the report.
import { place } from "./charts.js";
import { classWords } from "./class-words.js";
import { cancelButton, dialog, Outcome, select } from "./controls.js";
import { fill, isolated, make } from "./dom.js";
import { homeworkList } from "./homework.js";
import { send } from "./connection.js";
import { styleClass, styleTag } from "./report-picture.js";
import { grouped, words } from "./words.js";

/** @import {Classroom} from "./classroom.js" */
/** @import {Child} from "./dom.js" */
/** @import {Reply, ReportRow, Review, ReviewStep, Student, StyleCount} from "./shared/protocol.js" */

const text = classWords.search;
/** Less waste than this would be shown as none. */
const leastWaste = 0.05;

/** What to ask a student of some style. @param {StyleCount[]} styles @param {string} style */
export const question = (styles, style) => classWords.report.ask(styles.find((other) => other.style === style)?.ask ?? classWords.report.firstQuestion);

/** @param {ReviewStep} step @param {ReviewStep | undefined} before */
function stepRow({ guess, verdict, window, possible, best, waste }, before) {
  const zoomed = before && before.window.max - before.window.min > window.max - window.min;
  const ruledOut = guess < possible.min || guess > possible.max;
  const spot = Math.min(Math.max(guess, window.min), window.max);
  return make("li", { "data-zoom": zoomed && text.zoomed(window) },
    make("span", { class: `said ${verdict}`, title: words.game.verdicts[verdict] }, grouped(guess), make("span", "unseen", words.game.verdicts[verdict])),
    make("div", "track", place(make("span", "possible"), window, possible), place(make("span", "best"), window, best),
      place(make("span", ruledOut ? "mark astray" : "mark"), window, { min: spot + 0.5, max: spot - 0.5 })),
    make("small", ruledOut ? "astray" : "faint", ruledOut ? text.ruledOut : waste >= leastWaste && text.cost(waste)));
}

/** @param {Review} review @param {StyleCount[]} styles @returns {Child[]} */
function search(review, styles) {
  const { style = "", steps } = review;
  const legend = { ...words.review.legend, mark: text.guess };
  return [
    make("div", `diagnosis ${styleClass(style)}`,
      make("p", "", styleTag(style), " ", styles.find((other) => other.style === style)?.means ?? classWords.report.noStyle),
      make("p", "", make("small", "", text.askNext), make("b", "", question(styles, style)))),
    make("p", "spread", make("b", "", classWords.report.result(review)), make("span", "faint", text.score(review))),
    steps.length > 0 && make("p", "legend", ...Object.entries(legend).map(([kind, label]) => make("span", "", make("i", kind), label))),
    make("ol", "trail", ...steps.map((step, i) => stepRow(step, steps[i - 1]))),
  ];
}

/** @param {Reply | undefined} reply */
function refusal(reply) {
  const outcome = new Outcome();
  outcome.tell(reply);
  return outcome.element;
}

/**
 * @param {string} name
 * @param {string[]} games their labels
 * @param {number} chosen
 * @param {(game: number) => Promise<Child[]> | Child[]} draw
 * @param {...Child} more
 */
async function showGames(name, games, chosen, draw, ...more) {
  const picker = select(games.map((label, i) => [String(i), label]));
  const body = make("div", "stack", ...(await draw(chosen)));
  picker.selectedIndex = chosen;
  picker.setAttribute("aria-label", text.game);
  picker.addEventListener("change", async () => {
    body.setAttribute("aria-busy", "true");
    fill(body, ...(await draw(picker.selectedIndex)));
    body.removeAttribute("aria-busy");
  });
  dialog(isolated(name), cancelButton(words.close), games.length > 0 && picker, body, ...more).classList.add("search");
}

/** @param {string} contest @param {ReportRow} student @param {StyleCount[]} styles @param {number} [round] or else their latest */
export function showRounds(contest, { seat, name, games }, styles, round) {
  const chosen = round ? games.findIndex((game) => game.round === round) : games.length - 1;
  return showGames(name, games.map((game) => text.round(game)), chosen, async (i) => {
    if (!games[i]) return [make("p", "faint", text.none)];
    const reply = await send({ do: "review", args: [String(games[i].round), String(seat)], contest });
    return reply?.type === "review" ? search(reply, styles) : [refusal(reply)];
  });
}

/** Opens at the student's latest game that shows a style, or at their first. @param {Classroom} classroom @param {Student} student @param {StyleCount[]} styles */
export async function showTerm(classroom, student, styles, first = false) {
  const reply = await classroom.ask("class report", `#${student.row}`);
  if (reply?.type !== "student-report") return showGames(student.name, [], 0, () => [refusal(reply)]);
  const { games, homework } = reply;
  const telling = games.flatMap((game, i) => (game.style ? [i] : []));
  return showGames(reply.name, games.map(text.played), telling.at(first ? 0 : -1) ?? games.length - 1,
    (i) => (games[i] ? search(games[i], styles) : [make("p", "faint", text.none)]), homework.length > 0 && homeworkList(homework));
}
