// Students' cards: a sheet to print and cut up, and a file for a mail merge.
import { sendAfterAsking } from "../shared/confirm.js";
import { button, confirmed, field, Outcome, select } from "../shared/controls.js";
import { download, fill, isolated, make, pane, row, spread } from "../shared/dom.js";
import { icon } from "../shared/frame.js";
import { fetchCatalogue, language, languageOptions, t, withoutMarks } from "../shared/language.js";
import { tab } from "../shared/memory.js";

/** @import {Catalogue} from "../shared/language.js" */
/** @import {Cards, Student} from "../shared/protocol.js" */
/** @import {Classroom} from "./classroom.js" */

/** A name and an ID with more characters than this are printed smaller, to fit the card. */
const roomyLength = 50;

/**
 * Keeps or forgets one class's cards, and leaves those of the others.
 * @param {string} code
 * @param {Cards | undefined} cards
 */
export function keepCards(code, cards) {
  tab.update({ cards: { ...tab.get().cards, [code]: cards } });
}

/**
 * A spreadsheet would run a cell that starts like a formula, and in a European locale one starts after a semicolon.
 * @param {string} value
 */
const csvCell = (value) => `"${value.replace(/(^|;)([\s"]*[=+\-@＝＋－＠])/g, "$1'$2").replaceAll('"', '""')}"`;

/**
 * The byte order mark tells Excel and Word that it is UTF-8.
 * @param {Cards} cards
 */
function mailMerge({ rows, join, class: { title } }) {
  const headings = [
    t("heading.name"),
    t("heading.id"),
    t("heading.code"),
    t("heading.class"),
    t("page.cards.column_address"),
  ];
  const lines = [
    headings,
    ...rows.map(({ name, id, code = "" }) => [name, id, code, title, join?.url ?? location.origin]),
  ];
  return `\ufeff${lines.map((cells) => `${cells.map(csvCell).join(",")}\r\n`).join("")}`;
}

/**
 * @param {Cards} cards
 * @param {Student} student
 * @param {Catalogue} [words] for another language than the page's
 */
function printed({ join, class: { title } }, { name, id, code }, words) {
  const terminal = join?.ssh ?? join?.telnet;
  const address = (join?.url ?? location.origin).replace(/^http:\/\//, "");
  const terminalLine =
    terminal && make("span", "", withoutMarks(t("page.cards.terminal", { command: terminal }, words)));
  return make(
    "li",
    name.length + id.length > roomyLength ? "crowded" : "",
    make("p", "issuer", icon(), make("b", "", t("page.product")), make("span", "", isolated(title))),
    make("p", "holder", make("b", "", isolated(name)), id && make("small", "", isolated(id))),
    make("p", "", withoutMarks(t("page.cards.go_to", { address }, words))),
    make("p", "code", code),
    make("small", "", t("page.cards.secret", {}, words), terminalLine),
  );
}

/**
 * Lets the teacher print the sheet in a language that is not their own.
 * @param {(words: Catalogue) => unknown} draw
 */
function languageField(draw) {
  const outcome = new Outcome();
  const choice = select(languageOptions());
  for (const option of choice.options) option.lang = option.value;
  let drawn = language;
  choice.value = drawn;
  choice.addEventListener("change", async () => {
    const tag = choice.value;
    const words = await fetchCatalogue(tag).catch(() => undefined);
    if (tag !== choice.value) return;
    outcome.say(words ? "" : t("page.connection.lost"), true);
    if (words) {
      drawn = tag;
      draw(words);
    }
    choice.value = drawn;
  });
  return [row(field(t("page.cards.language"), choice)), outcome.element];
}

/**
 * @param {Cards} cards
 * @param {() => Promise<boolean>} stillWork is false if the sheet has just been taken away
 * @param {() => unknown} done
 */
export function cardSheet(cards, stillWork, done) {
  const count = cards.rows.length;
  let kept = count === 1; // one code is easily copied by hand

  async function printCards() {
    if (!(await stillWork())) return;
    kept = true;
    print();
  }

  async function saveCards() {
    if (!(await stillWork())) return;
    kept = true;
    const name = withoutMarks(t("page.cards.file", { class: cards.class.title }));
    download(`${name}.csv`, mailMerge(cards), "text/csv");
  }

  async function leave() {
    const question = {
      title: t("page.cards.leaving.title"),
      text: t("page.cards.leaving.text"),
      yes: t("page.cards.leaving.yes"),
    };
    if (kept || (await confirmed(question))) await done();
  }

  const title = count === 1 ? t("page.cards.ready_single") : t("page.cards.ready", { count });
  const actions = spread(
    row(button(t("page.cards.print"), printCards, "primary"), button(t("page.cards.save"), saveCards)),
    button(t("page.cards.done"), leave),
  );
  const sheet = make("ul", "sheet", ...cards.rows.map((student) => printed(cards, student)));
  const languageChoice = languageField((words) => {
    sheet.lang = words.tag;
    fill(sheet, ...cards.rows.map((student) => printed(cards, student, words)));
  });
  return [pane(title, make("p", "", t("page.cards.once")), ...languageChoice, actions), sheet];
}

/**
 * An ID tells two students of one name apart.
 * @param {Student} student
 */
export const nameWithID = ({ name, id }) => (id ? t("page.name_with_id", { name, id }) : name);

/** @param {Student} [student] */
function renewLabels(student) {
  if (!student) return { title: t("page.cards.renewing.title"), yes: t("page.cards.renewing.yes") };
  const title = t("page.cards.renewing_single.title", { name: nameWithID(student) });
  return { title, yes: t("page.cards.renewing_single.yes") };
}

/**
 * Asks, and then makes a new card for one student, or for all who have never signed in.
 * @param {Classroom} classroom
 * @param {Outcome} outcome
 * @param {Student} [student]
 */
export async function renewCards(classroom, outcome, student) {
  outcome.say();
  const request = student ? { do: "class card", args: [`#${student.row}`] } : { do: "class cards" };
  const reply = await sendAfterAsking({ ...request, class: classroom.facts.code }, renewLabels(student));
  if (reply?.type === "cards" && reply.rows.length > 0) classroom.showCards(reply);
  else if (reply === undefined) outcome.say(t("page.cards.lost"), true);
  else outcome.showReply(reply);
}
