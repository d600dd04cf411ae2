// The words of classes and reports. They follow on from words.js.
import { count, grouped, levelName, locale, named, words } from "./words.js";

/** @import {Assignment, HomeworkCount, HomeworkRow, ListLine, Preview, Range, ReportGame, Review, RoundKind, Student} from "./shared/protocol.js" */
/** @import {Phrase, Question} from "./words.js" */

/** In the reader's time zone. @param {string} time */
const moment = (time) => new Date(time).toLocaleString(locale, { weekday: "short", month: "short", day: "numeric", hour: "numeric", minute: "2-digit" });
/** @param {number} n */
const students = (n) => count(n, "student");
/** An ID tells two students of one name apart. @param {Student} student */
const whom = ({ name, id }) => (id ? `${named(name)} (${named(id)})` : named(name));

export const classWords = {
  students,
  name: "Name", id: "ID", find: "Find a student",

  classes: {
    mine: "My classes", none: "None yet.", newTitle: "Make a class", title: "Title", titleExample: "Period 3", create: "Make the class",
    about: "Paste your list once, and each student gets a card to sign in with. The class has its own board, homework and gradebook.",
    aliases: "Show aliases on its boards, in place of names",
    sections: "Section", board: "Open the class's board",
    tabs: { report: "Report", students: "Students", homework: "Homework", contests: "Contests", settings: "Settings" },
  },

  list: {
    add: "Add students", text: "Paste your list", upload: "Or choose a file", check: "Check the list",
    about: "One name a line, cells copied from a spreadsheet, or a CSV file from Canvas, Moodle or Excel. Only names and IDs are kept.",
    columns: "Choose the columns", names: "Names are in", ids: "IDs are in", automatic: "found for you", noIDs: "Use no IDs",
    aboutColumns: "Give a heading, or a number such as 1 for the first column. A name can have several: 2,1",
    workbook: "That is a workbook, which cannot be read here. Open it, copy its cells and paste them, or save it as “CSV UTF-8”.",
    notUTF8: "That file is not UTF-8 text. Save it as “CSV UTF-8”, or copy its cells and paste them.",
    tooBig: /** @type {Phrase<number>} */ (mebibytes) => `That file is too big: ${mebibytes} MiB at most. Leave out all but the names and IDs.`,
    preview: "Is this right?", waiting: "What is understood of the list shows here, before anybody is added.",
    changed: "The class has changed meanwhile. Check the list once more.",
    lost: "The connection was lost before the cards came. Try again: nobody is added twice.",
    fresh: /** @type {Phrase<number>} */ (n) => count(n, "new student"),
    known: /** @type {Phrase<number>} */ (n) => `${grouped(n)} in the class already`,
    nobodyNew: "Everybody on this list is in the class already. If you do not have their cards, make new ones.",
    confirm: /** @type {Phrase<number>} */ (n) => `Add ${students(n)}`,
    sources: /** @type {Phrase<Preview>} */ ({ name_columns, id_column }) =>
      `Names are from ${name_columns.map(named).join(" and ")}. ${id_column ? `IDs are from ${named(id_column)}.` : "There are no IDs."}`,
    gap: /** @type {Phrase<ListLine>} */ ({ line, text }) => `No IDs are used, because line ${grouped(line)} has no ${named(text)}.`,
    skipped: /** @type {Phrase<ListLine>} */ ({ line, text }) => `Line ${grouped(line)} is no student: ${named(text)}`,
  },

  cards: {
    title: /** @type {Phrase<number>} */ (n) => (n === 1 ? "The card is ready" : `${grouped(n)} cards are ready`),
    once: "Cards are shown only now. Print them and cut them up, or save them for a mail merge.",
    print: "Print", save: "Save as CSV", done: "Done",
    secret: "Keep it secret: it signs you in.",
    goTo: /** @type {Phrase<string>} */ (address) => `Go to ${address} and type this code:`,
    terminal: /** @type {Phrase<string>} */ (command) => `In a terminal: ${command}`,
    file: /** @type {Phrase<string>} */ (title) => `${title} cards.csv`,
    headings: ["Name", "ID", "Code", "Class", "Address"],
    leaving: /** @type {Question} */ ({
      title: "Leave without printing or saving?", text: "These codes cannot be shown again. You can make new cards in their place.", yes: "Leave the cards",
    }),
    renew: "New cards for all unused", renewOne: "New card",
    lost: "The connection was lost before the cards came. The old ones may have stopped working, so make new ones again.",
    renewing: /** @type {Question} */ ({
      title: "Make new cards for all who have never signed in?", text: "Any cards that you have printed or sent for them stop working.", yes: "Make new cards",
    }),
    renewingOne: /** @type {(student: Student) => Question} */ (student) => ({
      title: `Make a new card for ${whom(student)}?`, text: "The old card stops working. Their games and points stay.", yes: "Make a new card",
    }),
  },

  roster: {
    title: /** @type {Phrase<number>} */ (n) => `Students (${grouped(n)})`,
    none: "Nobody is in this class yet.", unused: "card unused", neverPlayed: "no game yet", rename: "Rename", drop: "Drop",
    played: /** @type {Phrase<string>} */ (date) => `played ${date}`,
    unusedCount: /** @type {Phrase<number>} */ (n) => `${count(n, "card")} not used yet`,
    action: /** @type {(action: string, student: Student) => string} */ (action, student) => `${action}: ${student.name}`,
    renaming: /** @type {Phrase<Student>} */ (student) => `Rename ${whom(student)}`,
    dropping: /** @type {(student: Student) => Question} */ (student) => ({
      title: `Drop ${whom(student)}?`, text: "Their card, games and points will be gone for good.", yes: "Drop and erase",
    }),
  },

  homework: {
    title: "Homework", set: "Set homework", due: "Due", assign: "Set it", none: "No homework is set.", takeBack: "Take back", play: "Play", improve: "Try again",
    about: "Any solo game against the adversary on that level is a try. The best by the due date counts; after it, it is marked late.",
    aboutTries: "Your best game counts, so try as often as you like.",
    name: /** @type {Phrase<Assignment>} */ ({ number, level }) => `Homework ${number}: ${levelName(level)}`,
    when: /** @type {Phrase<Assignment>} */ ({ due, overdue }) => `${overdue ? "Was due" : "Due"} ${moment(due)}`,
    assigned: /** @type {Phrase<Assignment>} */ ({ number, due }) => `Homework ${number} is set, due ${moment(due)}.`,
    progress: /** @type {(work: HomeworkCount, of: number) => string} */ ({ done, late }, of) => `${grouped(done)} of ${grouped(of)} done${late ? `, ${grouped(late)} of them late` : ""}`,
    missing: /** @type {(n: number, overdue: boolean) => string} */ (n, overdue) => `${overdue ? "Missing" : "Still to do it"} (${grouped(n)})`,
    state: /** @type {Phrase<HomeworkRow>} */ ({ guesses, late, overdue }) => (guesses ? (late ? "late" : "done") : overdue ? "overdue" : "to do"),
    best: /** @type {Phrase<HomeworkRow>} */ ({ guesses, par, points = 0 }) => `${words.guesses(guesses)}, par ${par}: ${count(points, "point")}`,
    takingBack: /** @type {(work: HomeworkCount) => Question} */ ({ number, level, done }) => ({
      title: `Take back homework ${number}: ${levelName(level)}?`, text: `It leaves the gradebook, with the points of ${students(done)}. This cannot be undone.`, yes: "Take it back",
    }),
  },

  contests: {
    start: "Start a contest", title: "Title", titleExample: "Lesson 1", create: "Create the contest", all: "This class's contests",
    about: "It is for this class alone. Students who are signed in are taken into it, with no code to type. Its title heads its column in the gradebook.",
  },

  gradebook: {
    title: "Gradebook", csv: "Download CSV", xlsx: "Download xlsx",
    about: "A row for each student, and points out of 100 for each contest and homework.",
    which: "Take the CSV to import into Canvas or Moodle. Take the xlsx for a spreadsheet: it keeps IDs such as 004217 as they are.",
  },

  settings: {
    teachers: "Teachers", maker: "made the class", teacher: "A colleague's player name", add: "Add", remove: "Remove",
    about: "A co-teacher or a substitute signs in as themselves, and can do all but delete the class or remove its maker.",
    removing: /** @type {(name: string) => Question} */ (name) => ({
      title: `Remove ${named(name)}?`, text: "They will no longer see this class. Another of its teachers can add them again.", yes: "Remove them",
    }),
    erase: "Delete the class", aboutErase: "This erases its students, their games and its contests. Download the gradebook first.",
    erasing: /** @type {(title: string, n: number) => Question} */ (title, n) => ({
      title: `Delete ${named(title)}?`, text: `Its ${students(n)}, their games and its contests will be gone for good.`, yes: "Delete it",
    }),
  },

  report: {
    view: "View", views: { console: "Console", report: "Report" }, toClass: "The class",
    picture: "How the class searched", aboutPicture: "Each dot is a student. Pick one to see their search.",
    styles: /** @type {Record<string, string>} */ ({
      halving: "Halving", near: "Near the middle", stepping: "Stepping", scattered: "Scattered", ignoring: "Ignoring", "": "No style",
    }),
    noStyle: "too few guesses to tell", firstQuestion: "What would you guess first, and why?",
    empty: "Nothing to report yet", aboutEmpty: "Once they have played, this shows how each student searches, and whom to help.",
    first: "At first", lately: "Lately", visit: "Walk over to", help: "Needs help", nobody: "Nobody needs help right now.",
    everybody: "Every student", games: "Games", homework: "Homework", improved: "improved", absent: "did not play", done: "all done",
    halving: "halving now", haveImproved: "improved", needHelp: "in need of help", notPlayed: "yet to play",
    round: /** @type {Phrase<RoundKind>} */ ({ number }) => `Round ${number}`,
    level: /** @type {Phrase<RoundKind>} */ ({ level, practice }) => `${levelName(level)}${practice ? ", practice" : ""}`,
    ask: /** @type {Phrase<string>} */ (question) => `“${question}”`,
    dot: /** @type {(name: string, style: string, milestone: string) => string} */ (name, style, milestone) => `${name}: ${style}, ${milestone}`,
    more: /** @type {Phrase<number>} */ (n) => `+${grouped(n)}`,
    missing: /** @type {Phrase<number[]>} */ (numbers) => `not done: ${numbers.join(", ")}`,
    result: /** @type {Phrase<ReportGame | Review>} */ ({ status, guesses }) =>
      (status === "solved" ? words.guesses(guesses) : `${words.guesses(guesses)}, ${status === "open" ? "playing" : "unsolved"}`),
  },

  search: {
    game: "Game", askNext: "Ask next", none: "No games yet.", guess: "Their guess", ruledOut: "ruled out",
    zoomed: /** @type {Phrase<Range>} */ (range) => `Zoomed in on ${words.span(range)}`,
    round: /** @type {Phrase<ReportGame>} */ ({ round }) => `Round ${round}`,
    score: /** @type {Phrase<Review>} */ (review) => `${words.against(review)}. Par is ${review.par}.`,
    cost: /** @type {(waste: number) => string} */ (waste) => `wasted ${waste.toLocaleString(locale, { maximumFractionDigits: 1 })}`,
    played: /** @type {(game: Review & {time: string, contest?: string}) => string} */ ({ time, contest, round, level }) =>
      `${time} · ${round ? `${named(contest ?? "")}, round ${round}` : `${levelName(level)}, solo`}`,
  },
};
