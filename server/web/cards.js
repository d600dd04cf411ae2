// Students' cards: a sheet to print and cut up, and a file for a mail merge.
import { classWords } from "./class-words.js";
import { button, confirmed } from "./controls.js";
import { download, isolated, make, pane, row } from "./dom.js";
import { words } from "./words.js";

/** @import {Classroom} from "./classroom.js" */
/** @import {Outcome} from "./controls.js" */
/** @import {Cards, Student} from "./shared/protocol.js" */

const text = classWords.cards;

/** A spreadsheet would run a cell that starts like a formula, and in a European locale one starts after a semicolon. @param {string} value */
const csvCell = (value) => `"${value.replace(/(^|;)([\s"]*[=+\-@＝＋－＠])/g, "$1'$2").replaceAll('"', '""')}"`;

/** The byte order mark tells Excel and Word that it is UTF-8. @param {Cards} cards */
function mailMerge({ rows, join, class: { title } }) {
  const lines = [text.headings, ...rows.map(({ name, id, code = "" }) => [name, id, code, title, join?.url ?? location.origin])];
  return `\ufeff${lines.map((cells) => `${cells.map(csvCell).join(",")}\r\n`).join("")}`;
}

/** @param {Cards} cards @param {Student} student */
function printed({ join, class: { title } }, { name, id, code }) {
  const terminal = join?.ssh ?? join?.telnet;
  return make("li", "",
    make("p", "issuer", make("img", { src: "/static/icon.svg", alt: true }), make("b", "", words.product), make("span", "", isolated(title))),
    make("p", "holder", make("b", "", isolated(name)), id && make("small", "", isolated(id))),
    make("p", "", text.goTo((join?.url ?? location.origin).replace(/^http:\/\//, ""))),
    make("p", "code", code),
    make("small", "", text.secret, terminal && make("span", "", text.terminal(terminal))));
}

/** @param {Cards} cards @param {() => unknown} done */
export function cardSheet(cards, done) {
  let kept = cards.rows.length === 1; // one code is as well copied by hand
  /** @param {() => void} action */
  const keeping = (action) => () => {
    kept = true;
    action();
  };
  return [
    pane(text.title(cards.rows.length), make("p", "", text.once), make("div", "spread",
      row(button(text.print, keeping(() => print()), "primary"),
        button(text.save, keeping(() => download(text.file(cards.class.title), mailMerge(cards), "text/csv")))),
      button(text.done, async () => (kept || (await confirmed(text.leaving))) && done()))),
    make("ul", "sheet", ...cards.rows.map((student) => printed(cards, student))),
  ];
}

/**
 * Asks, and then makes a new card for one student, or for all who have never signed in.
 * @param {Classroom} classroom
 * @param {Outcome} outcome
 * @param {Student} [student]
 */
export async function renewCards(classroom, outcome, student) {
  if (!(await confirmed(student ? text.renewingOne(student) : text.renewing))) return;
  outcome.say();
  const reply = await (student ? classroom.ask("class card", `#${student.row}`) : classroom.ask("class cards"));
  if (reply?.type === "cards" && reply.rows.length > 0) classroom.showCards(reply);
  else if (reply) outcome.tell(reply);
  else outcome.say(text.lost, true);
}
