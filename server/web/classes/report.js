// A class's report: how each student searched at first, and lately.
import { figures } from "../shared/charts.js";
import { button } from "../shared/controls.js";
import { faintLine, make, redraw, row } from "../shared/dom.js";
import { grouped, t } from "../shared/language.js";
import { picture, styleTag } from "../shared/report-picture.js";
import { helpPane, nothingYet, picturePane, StudentTable, withDistinctNames } from "../shared/report.js";
import { playedLabel, refusalLine, searchDetails, showGames } from "../shared/search.js";
import { nameWithID } from "./cards.js";
import { marksToOpen } from "./mark.js";

/** @import {ClassReport, Progress, Student, StyleCount} from "../shared/protocol.js" */
/** @import {Classroom, Section} from "./classroom.js" */

/**
 * @param {Classroom} classroom
 * @returns {Section}
 */
export function termReport(classroom) {
  const summary = make("div", "summary");
  /** @type {StudentTable<Progress>} */
  const everybody = new StudentTable();

  /** @param {ClassReport} term */
  function draw(term) {
    const { styles, homework } = term;
    const rows = withDistinctNames(term.rows, nameWithID);
    /** @param {Progress} student */
    const open = (student) => showTerm(classroom, student, styles);
    const played = rows.filter((student) => student.last_played_at);
    const hasHomework = homework.length > 0;
    const headings = [t("page.report.first"), t("heading.lately"), t("heading.games")];
    if (hasHomework) headings.push(t("report.homework_heading"));
    everybody.show(played.length > 0 ? rows : [], headings, (student) => studentCells(student, hasHomework), open);
    if (played.length === 0) {
      const next =
        rows.length > 0
          ? button(t("page.contests.start"), () => classroom.open("contests"), "primary")
          : button(t("page.list.add"), () => classroom.open("add"), "primary");
      return [nothingYet(row(next))];
    }

    const paths = played.map((student) => ({
      name: student.name,
      styles: [student.first, student.style],
      open: (/** @type {number} */ milestone) => showTerm(classroom, student, styles, milestone === 0),
    }));
    const rank = (/** @type {Progress} */ student) => styles.findIndex(({ style }) => style === student.style);
    const needingHelp = rows.filter((student) => student.needs_help).sort((a, b) => rank(b) - rank(a));
    const drawn = picturePane(picture(styles, [[t("page.report.first")], [t("heading.lately")]], paths));
    drawn.append(
      figures(
        [t("page.report.halving"), grouped(rows.filter((student) => student.style === "halving").length)],
        [t("page.report.have_improved"), grouped(rows.filter((student) => student.improved).length)],
        [t("page.report.need_help"), grouped(needingHelp.length)],
        [t("page.report.not_played"), grouped(rows.length - played.length)],
      ),
    );
    return [drawn, helpPane(t("report.needs_help"), needingHelp, styles, open)];
  }

  async function refresh() {
    const term = await classroom.read("class report");
    if (term?.type === "class-report") redraw(summary, term, () => draw(term));
  }
  return { element: make("div", "stack report", summary, everybody.element), refresh };
}

/**
 * @param {Progress} student
 * @param {boolean} hasHomework
 */
function studentCells(student, hasHomework) {
  const improved = student.improved && make("span", "pill good", t("page.report.improved"));
  const first = student.last_played_at ? styleTag(student.first) : make("small", "faint", t("page.report.absent"));
  const lately = student.last_played_at && make("span", "", styleTag(student.style), improved);
  const cells = [first, lately, grouped(student.games)];
  return hasHomework ? [...cells, homeworkPills(student)] : cells;
}

/** @param {Progress} student */
function homeworkPills({ missing, overdue, unsolved, late }) {
  if (missing.length + late.length === 0) return make("span", "pill good", t("page.report.nothing_due"));
  const inTime = missing.filter((number) => !overdue.includes(number) && !unsolved.includes(number));
  return make(
    "span",
    "",
    overdue.length > 0 && make("span", "pill stuck", t("page.report.overdue", { numbers: overdue })),
    unsolved.length > 0 && make("span", "pill away", t("page.report.not_solved", { numbers: unsolved })),
    inTime.length > 0 && make("span", "pill", t("page.report.missing", { numbers: inTime })),
    late.length > 0 && make("span", "pill away", t("page.report.late", { numbers: late })),
  );
}

/**
 * Opens at the student's latest game that shows a style, or at their first.
 * @param {Classroom} classroom
 * @param {Student} student
 * @param {StyleCount[]} styles
 */
async function showTerm(classroom, student, styles, first = false) {
  const reply = await classroom.send("class report", `#${student.row}`);
  if (reply?.type !== "student-report") return showGames(student.name, [], 0, () => [refusalLine(reply)]);
  const { games, marks } = reply;
  const withStyle = games.flatMap((game, i) => (game.style ? [i] : []));
  return showGames(
    nameWithID(reply),
    games.map(playedLabel),
    withStyle.at(first ? 0 : -1) ?? games.length - 1,
    (i) => (games[i] ? searchDetails(games[i], styles) : [faintLine(t("stats.no_games"))]),
    marks.length > 0 && make("h3", "", t("report.marks")),
    marksToOpen(classroom, reply, marks),
  );
}
