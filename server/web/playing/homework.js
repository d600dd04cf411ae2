// A student's homework: in the menu, in the lobby after a lesson, and around a game that counts for it.
import { signedIn } from "../shared/account.js";
import { sendUntilAnswered } from "../shared/connection.js";
import { button, ignorePressesBriefly } from "../shared/controls.js";
import { faintLine, fill, isolated, make, pane, spread, stack } from "../shared/dom.js";
import { dueText, homeworkName } from "../shared/homework.js";
import { dayAndTime, sentences, t } from "../shared/language.js";
import { markList } from "../shared/marks.js";
import { sendAndShow } from "./navigation.js";

/** @import {Child} from "../shared/dom.js" */
/** @import {AboutHomework, Homework, HomeworkRow, Starter} from "../shared/protocol.js" */

const SECOND = 1000;
const HOUR = 3600 * SECOND;

/** @type {{element: HTMLElement, draw: (homework: Homework) => Child[], drawn: string} | undefined} */
let newestPane;
let changedSinceSignIn = false;
let timer = 0;

/**
 * A pane that stays hidden unless the student's homework gives it something to show.
 * @param {(homework: Homework) => Child[]} draw
 * @param {boolean} asksNow if not, it waits for a change
 */
function paneFromHomework(draw, asksNow = true) {
  const element = pane("");
  element.hidden = true;
  newestPane = { element, draw, drawn: "" };
  if (asksNow) fillPane();
  return element;
}

/** Follows news of a change to the homework or the marks. */
export function homeworkChanged() {
  changedSinceSignIn = true;
  refreshHomework();
}

/** Brings the pane that is on screen up to date. */
export function refreshHomework() {
  if (newestPane?.element.isConnected) fillPane();
}

async function fillPane() {
  const asker = newestPane;
  const reply = await sendUntilAnswered({ do: "homework" });
  if (reply.type !== "homework" || !asker?.element.isConnected) return;
  refreshAtNextDate(reply.rows);
  const content = JSON.stringify([reply.class, reply.rows, reply.marks, reply.time_factor, reply.starters]);
  if (content === asker.drawn) return;
  asker.drawn = content;
  const { element, draw } = asker;
  const marksWereOpen = Boolean(element.querySelector("details[open]"));
  fill(element, ...draw(reply));
  element.querySelector("details")?.toggleAttribute("open", marksWereOpen);
  element.hidden = !element.firstChild;
  if (!element.hidden) ignorePressesBriefly();
}

/**
 * No news comes when homework opens or falls due. The bounds allow for a browser whose clock is wrong.
 * @param {HomeworkRow[]} rows
 */
function refreshAtNextDate(rows) {
  clearTimeout(timer);
  const coming = rows.filter((work) => work.opens || (work.can_improve && !work.overdue));
  const waits = coming.map((work) => Date.parse(work.opens ?? work.due) - Date.now());
  const recent = waits.filter((wait) => wait > -HOUR);
  if (recent.length === 0) return;
  const wait = Math.min(HOUR, ...recent);
  timer = window.setTimeout(refreshHomework, wait > 0 ? wait + SECOND : 30 * SECOND);
}

/** For the menu: the homework, and all of the student's own marks. */
export const homeworkPane = () =>
  paneFromHomework((homework) => {
    const { rows, time_factor: factor } = homework;
    const marks = homework.marks.filter((mark) => mark.state !== "none");
    if (rows.length === 0 && marks.length === 0 && !factor) return [];
    const toDoFirst = rows.sort((a, b) => Number(b.to_do) - Number(a.to_do) || b.number - a.number);
    const changed = marks.some((mark) => mark.changed_at);
    const marksTitle = changed ? t("page.homework.my_marks_changed") : t("page.homework.my_marks");
    return [
      spread(make("h2", "", t("report.homework_heading")), make("span", "faint", isolated(homework.class.title))),
      faintLine(adviceText(rows)),
      make("ul", { class: "lines homework", tabindex: 0 }, ...toDoFirst.map(homeworkItem)),
      homework.starters && starterList(homework.starters),
      marks.length > 0 && make("details", "", make("summary", "", marksTitle), markList(marks)),
      factor !== undefined && faintLine(t("time.yours", { factor })),
    ];
  });

/**
 * For the lobby, where a lesson's end would otherwise hide the homework. During a lesson, only those who had some
 * to do when they signed in, or a change since, ask, so that a whole class does not at the end of each round.
 * @param {boolean} finished whether the lesson is
 */
export function homeworkReminder(finished) {
  if (!signedIn?.class) return undefined;
  const open = button(t("report.homework_heading"), () => sendAndShow({ do: "menu" }), "primary");
  /** @param {Homework} homework */
  const draw = ({ rows }) => [
    rows.some((work) => work.to_do) && spread(make("b", "", t("note.notice/homework-waits")), open),
  ];
  return paneFromHomework(draw, finished || Boolean(signedIn.homework) || changedSinceSignIn);
}

/** @param {Starter[]} starters */
function starterList(starters) {
  const items = starters.map(({ file, command }) =>
    make("li", "", make("a", { href: `/examples/${file}`, download: file }, file), make("pre", "", command)),
  );
  return stack(faintLine(t("homework.starters")), make("ul", "stack", ...items));
}

/** @param {HomeworkRow[]} rows */
function adviceText(rows) {
  const open = rows.filter((work) => work.can_improve);
  if (rows.length === 0) return t("homework.none");
  if (open.length === 0) return t("homework.nothing_to_do");
  if (open.every((work) => work.overdue)) return t("page.homework.about_late");
  return open.some((work) => work.overdue) ? t("page.homework.about_on_time") : t("page.homework.about_tries");
}

/** @param {HomeworkRow} work */
function homeworkItem(work) {
  const label = work.guesses ? t("page.homework.improve") : t("page.bar.play");
  return make(
    "li",
    "spread",
    make(
      "div",
      "",
      make("b", "", homeworkName(work)),
      " ",
      statePill(work),
      make("small", "faint", resultText(work)),
      make("small", "faint", (work.can_improve || Boolean(work.opens)) && dueText(work)),
      work.can_improve && work.bot && make("small", "faint", t("homework.how_bot")),
    ),
    work.can_improve && !work.bot && homeworkButton(label, work, work.to_do ? "small primary" : "small"),
  );
}

/**
 * @param {string} label
 * @param {HomeworkRow} work
 * @param {string} className
 */
export const homeworkButton = (label, { number }, className) =>
  button(label, () => sendAndShow({ do: "homework", args: [String(number)] }), className);

/** @param {HomeworkRow} work */
function statePill({ state, opens, guesses, late }) {
  if (state === "excused") return make("span", "pill", t("mark.excused"));
  if (state === "changed") return make("span", "pill playing", t("mark.changed"));
  if (opens) return make("span", "pill", t("homework.not_open"));
  if (guesses) return make("span", "pill good", late ? t("homework.late") : t("homework.done"));
  if (state === "missing") return make("span", "pill stuck", t("homework.overdue"));
  return make("span", "pill away", state === "none" ? t("homework.to_do") : t("homework.not_solved"));
}

/** @param {HomeworkRow} work */
function resultText({ state, guesses, par, points: count }) {
  if (count === undefined) return undefined;
  if (state === "changed") return t("page.homework.changed", { count });
  return guesses > 0 && t("page.homework.best", { guesses: t("common.guesses", { count: guesses }), par, count });
}

/**
 * What a game means for homework: while it is played, or once it has ended.
 * @param {AboutHomework} about
 * @param {boolean} ended
 * @returns {Child[]}
 */
export function homeworkNotes({ homework = [], not_homework: other }, ended) {
  return [
    ...homework.map((work) => (ended ? noteAfter(work) : make("p", "faint", textAhead(work)))),
    other &&
      make(
        "div",
        "caution spread",
        make("span", "", t("page.homework.does_not_count")),
        homeworkButton(t("page.homework.go_to", { number: other.number }), other, "small"),
      ),
  ];
}

/** @param {HomeworkRow} work */
function textAhead({ number, par, due, overdue, can_improve: canImprove }) {
  if (!canImprove) return t("homework.settled", { number });
  if (overdue) return t("homework.counts_late", { number, due: dayAndTime(due) });
  return t("homework.counts", { number, par });
}

/** @param {HomeworkRow} work */
function noteAfter({ number, state, points: count = 0, to_do: toDo, can_improve: canImprove }) {
  if (toDo) return make("p", "caution", t("homework.not_done", { number }));
  if (state !== "late" && state !== "earned") return faintLine(t("homework.settled", { number }));
  const done =
    state === "late" ? t("homework.done_late", { number, count }) : t("homework.done_with", { number, count });
  return make("p", "handed-in", sentences(done, canImprove && t("homework.try_again")));
}
