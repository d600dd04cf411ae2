// Adding students: a list is pasted or uploaded, the server says what it would do, and the teacher agrees.
import { button, form, ignorePressesBriefly, Outcome, submit } from "../shared/controls.js";
import { faintLine, fill, make, pane, setText, spread } from "../shared/dom.js";
import { t } from "../shared/language.js";
import { tab } from "../shared/memory.js";
import { renewCards } from "./cards.js";
import { Choices } from "./list-choices.js";
import { readFile, sendLines } from "./list-file.js";
import { columnPickers, previewDetails } from "./list-preview.js";

/** @import {Child} from "../shared/dom.js" */
/** @import {Preview, Reply} from "../shared/protocol.js" */
/** @import {Classroom, Section} from "./classroom.js" */

/** A longer list is not kept over a reload. */
const draftLength = 200_000;

/** The server's messages name lines, so the box numbers them. */
function numberedBox() {
  const box = make("textarea", {
    required: true,
    wrap: "off",
    spellcheck: "false",
    autocapitalize: "off",
    "aria-label": t("page.list.text"),
    placeholder: t("page.list.text"),
    "data-focus": true,
  });
  const numbers = make("pre", { "aria-hidden": "true" });
  const follow = () => {
    const first = Math.floor(box.scrollTop / parseFloat(getComputedStyle(box).lineHeight)) || 0;
    setText(numbers, Array.from({ length: 40 }, (_, i) => first + i + 1).join("\n"));
    numbers.scrollTop = box.scrollTop - first * parseFloat(getComputedStyle(box).lineHeight);
  };
  box.addEventListener("scroll", follow);
  follow();
  return { box, element: make("div", "numbered", numbers, box) };
}

/**
 * All that a teacher agrees to.
 * @param {Preview} preview
 */
const effect = (preview) => JSON.stringify([preview.entries, preview.new_columns]);

/** @param {Preview} preview */
function confirmLabel({ rows, entries }) {
  const onlyAdds = rows.length > 0 && !entries.some((entry) => entry.old_name || entry.gains_id);
  return onlyAdds ? t("page.list.confirm", { count: rows.length }) : t("page.list.update");
}

/**
 * It has no refresh: while the server reads a list, it would take any other request for a student.
 * @param {Classroom} classroom
 * @returns {Section}
 */
export function listEntry(classroom) {
  const { code } = classroom.facts;
  const { box, element } = numberedBox();
  const file = make("input", { type: "file", class: "unseen" });
  const result = pane("");
  const reading = new Outcome();
  let choices = new Choices();
  /** What of a workbook is not in the list. */
  let fileNote = "";
  /** Counts what the teacher has changed, so that an answer to something older is not shown. */
  let version = 0;
  /** @type {Promise<unknown>} */
  let turn = Promise.resolve();

  /**
   * Exchanges wait their turn, for the same reason.
   * @template T
   * @param {() => Promise<T>} exchange
   */
  function inTurn(exchange) {
    const done = turn.then(exchange);
    turn = done.catch(() => {});
    return done;
  }

  /**
   * Sends the list and answers the server's question at once, so that a lost connection leaves nothing half done.
   * @param {Preview} [agreed] the class is changed if this is still what the list does
   */
  function offer(agreed) {
    const lines = box.value.split("\n");
    const options = choices.options();
    return inTurn(async () => {
      let reply = await sendLines(classroom, lines, options);
      if (reply?.type === "error" && reply.code === "usage") {
        choices.answers.clear(); // they no longer fit the class, which has changed meanwhile
        reply = await sendLines(classroom, lines, choices.options());
      }
      if (reply?.type !== "preview" || reply.prompt !== "confirm") return reply;
      const yes = agreed !== undefined && effect(reply) === effect(agreed);
      const answer = await classroom.confirm(yes);
      return yes ? answer : reply;
    });
  }

  /**
   * Keeps the focus, and the place in a long list.
   * @param {...Child} children
   */
  function draw(...children) {
    const focused = document.activeElement?.getAttribute("data-key");
    const top = result.querySelector(".preview")?.scrollTop;
    fill(result, make("h2", "", t("page.list.preview")), fileNote && make("p", "", fileNote), ...children);
    result.querySelector(".preview")?.scrollTo({ top });
    const control = result.querySelector(`[data-key="${focused}"]`);
    if (control instanceof HTMLElement) control.focus({ preventScroll: true });
  }

  /**
   * @param {Reply | undefined} reply
   * @param {string} [caution]
   */
  function show(reply, caution) {
    const outcome = new Outcome();
    if (reply?.type === "preview") {
      const details = previewDetails(reply, choices, check);
      draw(caution && make("p", "caution", caution), ...details, ...actions(reply, outcome), outcome.element);
    } else if (reply) {
      const columns = reply.type === "error" ? (reply.columns ?? []) : [];
      draw(outcome.element, columnPickers(columns, choices, check));
      outcome.showReply(reply);
    } else {
      draw(outcome.element, button(t("page.list.check"), check));
      outcome.showReply(reply);
    }
  }

  /**
   * @param {Preview} preview
   * @param {Outcome} outcome
   */
  function actions(preview, outcome) {
    if (preview.entries.some((entry) => entry.unanswered)) return [];
    if (preview.changes) return [button(confirmLabel(preview), () => apply(preview, outcome), "primary")];
    return [
      make("p", "", t("page.list.nobody_new")),
      button(t("page.cards.renew"), () => renewCards(classroom, outcome)),
    ];
  }

  async function check() {
    version++;
    const asked = version;
    result.querySelector("button.primary")?.setAttribute("aria-busy", "true");
    const reply = await offer();
    if (asked === version) show(reply);
  }

  /**
   * @param {Preview} preview
   * @param {Outcome} outcome
   */
  async function apply(preview, outcome) {
    outcome.say();
    const reply = await offer(preview);
    if (reply?.type === "cards") {
      tab.update({ list: undefined });
      if (reply.rows.length > 0) classroom.showCards(reply);
      else await classroom.open("students");
    } else if (reply?.type === "preview") {
      show(reply, reply.changes ? t("page.list.changed") : "");
      ignorePressesBriefly();
    } else if (reply) {
      outcome.showReply(reply);
    } else {
      outcome.say(t("page.list.lost"), true);
    }
  }

  function edited() {
    version++;
    choices = new Choices();
    fileNote = "";
    draw(faintLine(t("page.list.waiting")));
    tab.update({ list: box.value.length <= draftLength ? { code, text: box.value } : undefined });
    reading.say();
  }

  async function submitted() {
    await check();
    ignorePressesBriefly();
    result.scrollIntoView({ block: "nearest" });
  }

  async function fileChosen() {
    const chosen = file.files?.[0];
    if (!chosen) return;
    version++;
    fileNote = "";
    draw(faintLine(t("page.list.waiting")));
    reading.say(t("page.list.reading"));
    const read = await inTurn(() => readFile(classroom, chosen));
    file.value = "";
    if ("refusal" in read) return reading.say(read.refusal, true);
    box.value = read.list;
    edited();
    fileNote = read.note ?? "";
    await submitted();
  }

  box.addEventListener("input", edited);
  file.addEventListener("change", fileChosen);
  const { list } = tab.get();
  box.value = list?.code === code ? list.text : "";
  edited();

  const upload = make("label", "button upload", file, t("page.list.upload"));
  const buttons = spread(upload, submit(t("page.list.check")));
  const entry = form(submitted, faintLine(t("page.list.about")), element, buttons, reading.element);
  const back = button(t("page.back"), () => classroom.open("students"), "small");
  const heading = spread(make("h2", "", t("page.list.add")), back);
  return { element: make("div", "pair", pane("", heading, entry), result) };
}
