// A class's students. Each action names its student by row, which stays theirs whoever else is dropped.
import { sendAfterAsking } from "../shared/confirm.js";
import {
  button,
  cancelButton,
  closeDialog,
  dialog,
  field,
  form,
  ignorePressesBriefly,
  input,
  Outcome,
  submit,
} from "../shared/controls.js";
import { faintLine, fill, isolated, make, pane, redraw, row, setText, spread } from "../shared/dom.js";
import { finder } from "../shared/finder.js";
import { announce } from "../shared/frame.js";
import { day, grouped, t, withoutMarks } from "../shared/language.js";
import { nameWithID, renewCards } from "./cards.js";
import { extraTimeForm, extraTimePill } from "./extra-time.js";

/** @import {Student} from "../shared/protocol.js" */
/** @import {Classroom, Section} from "./classroom.js" */

/**
 * @param {Classroom} classroom
 * @returns {Section}
 */
export function roster(classroom) {
  /** @type {Student[]} */
  let students = [];
  /**
   * Rows outlast a refresh, and so do their outcomes.
   * @type {Map<number | undefined, {item: HTMLElement, facts: HTMLElement, outcome: Outcome}>}
   */
  const rows = new Map();
  const title = make("h2");
  const unused = make("span", "faint");
  const list = make("ul", "roster");
  const renewed = new Outcome();
  const renew = button(t("page.cards.renew"), () => renewCards(classroom, renewed));
  const search = finder(draw);

  async function refresh() {
    const reply = await classroom.read("class roster");
    if (reply?.type !== "roster") return;
    students = reply.rows;
    draw();
  }

  function draw() {
    const waiting = students.filter((student) => !student.signed_in).length;
    setText(title, t("page.roster.title", { count: students.length }));
    setText(unused, students.length === 0 ? t("page.roster.none") : t("page.roster.cards_unused", { count: waiting }));
    renew.disabled = waiting === 0;
    const items = search.among(students).map(studentRow);
    if (items.length === list.children.length && items.every((item, i) => item === list.children[i])) return;
    fill(list, ...items);
    ignorePressesBriefly();
  }

  /** @param {Student} student */
  function studentRow(student) {
    const entry = rows.get(student.row) ?? { item: make("li"), facts: make("div", "facts"), outcome: new Outcome() };
    const { item, facts, outcome } = entry;
    rows.set(student.row, entry);
    /**
     * @param {string} label
     * @param {() => unknown} action
     */
    const control = (label, action) => {
      const element = button(label, action, "small");
      element.title = withoutMarks(t("page.roster.action", { action: label, name: student.name }));
      return element;
    };
    redraw(item, student.name, () => [
      facts,
      make(
        "div",
        "row",
        control(t("page.cards.renew_single"), () => renewCards(classroom, outcome, student)),
        control(t("page.time.button"), () => giveTime(student.row)),
        control(t("page.rename"), () => rename(student, outcome)),
        control(t("page.roster.drop"), () => drop(student, outcome)),
      ),
      outcome.element,
    ]);
    redraw(facts, student, () => [
      make("span", "faint", grouped(student.row ?? 0)),
      make(
        "span",
        "",
        make("b", "", isolated(student.name)),
        " ",
        extraTimePill(student),
        make("small", "faint", isolated(student.id), student.id && student.alias && " · ", student.alias),
      ),
      student.last_played_at
        ? make("span", "pill good", t("page.roster.played", { date: day(student.last_played_at) }))
        : make(
            "span",
            student.signed_in ? "pill" : "pill away",
            student.signed_in ? t("page.roster.never_played") : t("class.card_unused"),
          ),
    ]);
    return item;
  }

  /** @param {number | undefined} number their row's */
  function giveTime(number) {
    const current = () => students.find((other) => other.row === number);
    const student = current();
    if (!student) return;
    const time = extraTimeForm(classroom, student);
    const element = dialog(
      isolated(nameWithID(student)),
      faintLine(isolated(classroom.facts.title)),
      time.element,
      row(cancelButton(t("page.close"))),
    );
    classroom.refreshWhileOpen({ element, refresh: async () => time.draw(current() ?? student) });
  }

  /**
   * @param {Student} student
   * @param {Outcome} beside their row
   */
  function rename(student, beside) {
    const name = input({ value: student.name, autocapitalize: "words" });
    dialog(
      t("page.roster.renaming", { name: nameWithID(student) }),
      form(
        async (outcome) => {
          const reply = await classroom.send("class rename", `#${student.row}`, name.value);
          if (!outcome.showReply(reply)) return;
          closeDialog();
          beside.showReply(reply);
          await refresh();
        },
        field(t("heading.name"), name),
        row(cancelButton(), submit(t("page.save"))),
      ),
    );
    name.select();
  }

  /**
   * @param {Student} student
   * @param {Outcome} outcome
   */
  async function drop(student, outcome) {
    const labels = {
      title: t("page.roster.dropping.title", { name: nameWithID(student) }),
      yes: t("page.roster.dropping.yes"),
    };
    const request = { do: "class drop", args: [`#${student.row}`], class: classroom.facts.code };
    const reply = await sendAfterAsking(request, labels);
    // The row may be about to go, and its outcome with it.
    if (outcome.showReply(reply)) announce(reply?.message);
    if (reply === undefined) announce(t("page.connection.unanswered"));
    await refresh();
  }

  const element = pane(
    "",
    spread(
      make("div", "", title, unused),
      row(
        button(t("page.list.add"), () => classroom.open("add"), "primary"),
        renew,
      ),
    ),
    renewed.element,
    row(search.field),
    list,
    search.more,
  );
  return { element, refresh };
}
