// What the teacher learns, from one contest or from a term: the picture, whom to help, and every student.
import { figures } from "./charts.js";
import { classWords } from "./class-words.js";
import { button, linkButton, Outcome, settle, tabs } from "./controls.js";
import { fill, isolated, make, pane, redraw, row, table } from "./dom.js";
import { finder } from "./finder.js";
import { setAddress } from "./frame.js";
import { send } from "./connection.js";
import { initials, picture, styleClass, styleTag } from "./report-picture.js";
import { question, showRounds, showTerm } from "./search.js";
import { grouped, words } from "./words.js";

/** @import {Classroom, Section} from "./classroom.js" */
/** @import {Child} from "./dom.js" */
/** @import {ClassReport, Contest, Progress, Report, ReportRow, StyleCount} from "./shared/protocol.js" */

const text = classWords.report;
const mostVisits = 5;

/** @param {HTMLElement} drawn */
const picturePane = (drawn) => pane("", make("div", "spread", make("h2", "", text.picture), make("small", "faint", text.aboutPicture)), drawn);

/** @param {...Child} more */
const nothingYet = (...more) => pane(text.empty, make("p", "faint", text.aboutEmpty), ...more);

/**
 * @template {{name: string, style: string}} Row
 * @param {string} title
 * @param {Row[]} students
 * @param {StyleCount[]} styles
 * @param {(student: Row) => unknown} open
 */
function visits(title, students, styles, open) {
  return pane(title, students.length === 0 && make("p", "faint", text.nobody),
    ...students.slice(0, mostVisits).map((student) => {
      const element = button("", () => open(student), `visit ${styleClass(student.style)}`);
      fill(element, make("span", { class: "dot", "aria-hidden": "true", "data-initials": initials(student.name) }),
        make("span", "", make("b", "", isolated(student.name)), make("small", "", text.styles[student.style])), make("span", "ask", question(styles, student.style)));
      return element;
    }),
    students.length > mostVisits && make("p", "faint", words.andMore(students.length - mostVisits)));
}

/**
 * The pane that lists every student. Its search field outlasts a refresh.
 * @template {{name: string}} Row
 */
class Everybody {
  #finder = finder(() => this.#draw());
  #table = make("div", { class: "everybody", tabindex: 0 });
  #draw = () => {};
  element = pane("", make("div", "spread", make("h2", "", text.everybody), this.#finder.field), this.#table, this.#finder.more);

  constructor() {
    this.element.hidden = true;
  }

  /** @param {Row[]} students @param {string[]} headings @param {(student: Row) => Child[]} cells @param {(student: Row) => unknown} open */
  show(students, headings, cells, open) {
    this.element.hidden = students.length === 0;
    this.#draw = () => fill(this.#table, table(text.everybody, [[classWords.name, "name"], ...headings.map((heading) => /** @type {[string]} */ ([heading]))],
      this.#finder.among(students).map((student) => ({ cells: [button(isolated(student.name), () => open(student), "plain"), ...cells(student)] }))));
    this.#draw();
  }
}

/** The report in a contest's console, with the tabs that lead to it and back. */
export class ContestReport {
  #contest;
  #summary = make("div", "summary");
  /** @type {Everybody<ReportRow>} */
  #everybody = new Everybody();
  #outcome = new Outcome();
  /** What the contest was like when the report was last asked for. */
  #askedAt = "";
  element = make("div", "stack report", this.#summary, this.#everybody.element);

  /** @param {Contest} contest */
  constructor(contest) {
    this.#contest = contest;
    const view = location.hash === "#report" ? "report" : "console";
    document.body.dataset.view = view;
    this.controls = [tabs(text.view, Object.entries(text.views), view, (chosen) => this.#choose(chosen)),
      contest.class && linkButton(text.toClass, `/class/${contest.class}`)];
  }

  /** @param {string} view */
  #choose(view) {
    document.body.dataset.view = view;
    setAddress(location.pathname + (view === "report" ? "#report" : ""));
    settle();
    this.#askedAt = "";
    return this.follow(this.#contest);
  }

  /** Asks for the report again if it is on show, and the contest has moved on. @param {Contest} contest */
  async follow(contest) {
    this.#contest = contest;
    const now = JSON.stringify({ ...contest, round: { ...contest.round, seconds_left: 0 }, text: "", status: "" });
    if (document.body.dataset.view !== "report" || now === this.#askedAt) return;
    this.#askedAt = now;
    const reply = await send({ do: "report", args: [contest.code] });
    if (reply?.type === "report") return redraw(this.#summary, reply, () => this.#draw(reply));
    this.#askedAt = "";
    if (reply) redraw(this.#summary, reply, () => [pane("", this.#outcome.element)]);
    this.#outcome.tell(reply);
  }

  /** @param {Report} report */
  #draw({ code, rounds, rows, styles, visit }) {
    /** @param {ReportRow} student @param {number} [round] */
    const open = (student, round) => showRounds(code, student, styles, round);
    /** @param {ReportRow} student @param {number} round */
    const gameOf = (student, round) => student.games.find((game) => game.round === round);
    const byName = rounds.length > 0 ? [...rows].sort((a, b) => a.name.localeCompare(b.name)) : [];
    this.#everybody.show(byName, rounds.map(text.round), (student) => rounds.map(({ number }) => {
      const game = gameOf(student, number);
      return game ? button(make("span", "", styleTag(game.style), make("small", "faint", text.result(game))), () => open(student, number), "plain played")
        : make("small", "faint", text.absent);
    }), open);
    if (byName.length === 0) return [nothingYet()];

    const latest = innerWidth < 700 ? 1 : 3;
    const drawn = [rounds[0], ...rounds.slice(1).slice(-latest)];
    const paths = byName.map((student) => ({
      name: student.name, styles: drawn.map(({ number }) => gameOf(student, number)?.style), open: (/** @type {number} */ milestone) => open(student, drawn[milestone].number),
    }));
    return [picturePane(picture(styles, drawn.map((round) => [text.round(round), text.level(round)]), paths)), visits(text.visit, rows.slice(0, visit), styles, open)];
  }
}

/** @param {Classroom} classroom @returns {Section} */
export function termReport(classroom) {
  const summary = make("div", "summary");
  /** @type {Everybody<Progress>} */
  const everybody = new Everybody();

  /** @param {ClassReport} term */
  function draw({ rows, styles, homework }) {
    /** @param {Progress} student */
    const open = (student) => showTerm(classroom, student, styles);
    const played = rows.filter((student) => student.last_played);
    everybody.show(played.length > 0 ? rows : [], [text.first, text.lately, text.games, ...(homework.length > 0 ? [text.homework] : [])], (student) => [
      student.last_played ? styleTag(student.first) : make("small", "faint", text.absent),
      student.last_played && make("span", "", styleTag(student.style), student.improved && make("span", "pill good", text.improved)),
      grouped(student.games),
      ...(homework.length > 0 ? [student.missing.length > 0 ? make("span", "pill away", text.missing(student.missing)) : make("span", "pill good", text.done)] : []),
    ], open);
    if (played.length === 0) {
      return [nothingYet(row(rows.length > 0 ? button(classWords.contests.start, () => classroom.open("contests"), "primary") : button(classWords.list.add, () => classroom.open("add"), "primary")))];
    }

    const paths = played.map((student) => ({
      name: student.name, styles: [student.first, student.style], open: (/** @type {number} */ milestone) => showTerm(classroom, student, styles, milestone === 0),
    }));
    const rank = (/** @type {Progress} */ student) => styles.findIndex(({ style }) => style === student.style);
    const needy = rows.filter((student) => student.needs_help).sort((a, b) => rank(b) - rank(a));
    const drawn = picturePane(picture(styles, [[text.first], [text.lately]], paths));
    drawn.append(figures([text.halving, grouped(rows.filter((student) => student.style === "halving").length)],
      [text.haveImproved, grouped(rows.filter((student) => student.improved).length)],
      [text.needHelp, grouped(needy.length)], [text.notPlayed, grouped(rows.length - played.length)]));
    return [drawn, visits(text.help, needy, styles, open)];
  }

  async function refresh() {
    const term = await classroom.read("class report");
    if (term?.type === "class-report") redraw(summary, term, () => draw(term));
  }
  return { element: make("div", "stack report", summary, everybody.element), refresh };
}
