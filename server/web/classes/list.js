// Adding students: a list is pasted or uploaded, the server says what it understood, and the teacher agrees.
import { sendList } from "../shared/connection.js";
import { button, checkbox, field, form, ignorePressesBriefly, input, Outcome, submit } from "../shared/controls.js";
import { faintLine, fill, isolated, make, pane, row, setText, spread, stack, table } from "../shared/dom.js";
import { grouped, sentences, t } from "../shared/language.js";
import { tab } from "../shared/memory.js";
import { renewCards } from "./cards.js";

/** @import {Preview} from "../shared/protocol.js" */
/** @import {Classroom, Section} from "./classroom.js" */

const mostMebibytes = 8;
const mostSkipped = 5;
/**
 * A character takes up to three bytes, so this many fit in a WebSocket message, and are more than a line may have.
 */
const messageLength = 20_000;
/** A longer list is not kept over a reload. */
const draftLength = 200_000;

/**
 * Packs a list's lines into messages. A full stop ends the list, so one within it is blanked.
 * @param {string} list
 */
function messages(list) {
  const packed = [];
  let message = "";
  for (const whole of list.split("\n")) {
    const line = whole.trim() === "." ? "" : whole.slice(0, messageLength);
    if (message.length + line.length > messageLength && message) {
      packed.push(message);
      message = "";
    }
    message += `${line}\n`;
  }
  return [...packed, message, "."];
}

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
 * @param {File} file
 * @returns {Promise<{list: string} | {refusal: string}>}
 */
async function readList(file) {
  if (/\.(xlsx?|ods|numbers)$/i.test(file.name)) return { refusal: t("page.list.workbook") };
  if (file.size > mostMebibytes * 2 ** 20) return { refusal: t("page.list.too_big", { size: mostMebibytes }) };
  try {
    return { list: new TextDecoder("utf-8", { fatal: true }).decode(await file.arrayBuffer()) };
  } catch {
    return { refusal: t("page.list.not_utf8") };
  }
}

/** @param {Preview} preview */
function previewDetails({ rows, known, gap, skipped = [], id_column }) {
  /** @type {[string, string?][]} */
  const columns = [
    [t("page.columns.rank"), "rank faint"],
    [t("page.columns.name"), "name"],
    [id_column && t("page.id")],
  ];
  return [
    gap && make("p", "caution", t("page.list.gap", { line: gap.line, column: gap.text })),
    ...skipped
      .slice(0, mostSkipped)
      .map((line) => make("p", "skipped faint", t("page.list.skipped", { line: line.line, text: line.text }))),
    skipped.length > mostSkipped &&
      make("p", "skipped faint", t("page.and_more", { count: skipped.length - mostSkipped })),
    row(
      make("span", "pill good", t("page.list.new_students", { count: rows.length })),
      known > 0 && make("span", "pill", t("page.list.known", { count: known })),
    ),
    rows.length > 0 &&
      make(
        "div",
        { class: "preview", tabindex: 0 },
        table(
          t("page.list.preview"),
          columns,
          rows.map(({ name, id }, i) => ({ cells: [grouped(i + 1), isolated(name), isolated(id)] })),
        ),
      ),
  ];
}

/** @param {Preview} preview */
function sourcesText({ name_columns: columns, id_column: column }) {
  return sentences(
    t("page.list.names_from", { columns }),
    column ? t("page.list.ids_from", { column }) : t("page.list.without_ids"),
  );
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
  const names = input({ required: false, placeholder: t("page.list.automatic") });
  const ids = input({ required: false, placeholder: t("page.list.automatic") });
  const noIDs = checkbox();
  const columns = make(
    "details",
    "",
    make("summary", "", t("page.list.columns")),
    stack(
      faintLine(t("page.list.about_columns")),
      row(field(t("page.list.names"), names), field(t("page.list.ids"), ids)),
      field(t("page.list.no_ids"), noIDs),
    ),
  );
  const result = pane("");
  const unread = new Outcome();
  /**
   * Requests wait their turn, for the same reason.
   * @type {Promise<unknown>}
   */
  let turn = Promise.resolve();

  function options() {
    const nameColumns = names.value.trim();
    const idColumn = noIDs.checked ? "none" : ids.value.trim();
    return [nameColumns && `--name=${nameColumns}`, idColumn && `--id=${idColumn}`].filter(Boolean);
  }

  /**
   * Sends the list and answers the server's question at once, so that a lost connection leaves nothing half done.
   * @param {Preview} [agreed] the students are added if they are these
   */
  function offer(agreed) {
    const list = box.value;
    const chosen = options();
    const exchange = turn.then(async () => {
      let reply = await classroom.send("class add", ...chosen);
      if (reply?.prompt === "roster") reply = await sendList(messages(list));
      if (reply?.type !== "preview" || reply.prompt !== "confirm") return reply;
      const yes = JSON.stringify(reply.rows) === JSON.stringify(agreed?.rows);
      const answer = await classroom.confirm(yes);
      return yes ? answer : reply;
    });
    turn = exchange;
    return exchange;
  }

  /**
   * @param {Preview} preview
   * @param {string} [caution]
   */
  function show(preview, caution) {
    const outcome = new Outcome();
    const action =
      preview.rows.length > 0
        ? button(t("page.list.confirm", { count: preview.rows.length }), () => add(preview, outcome), "primary")
        : button(t("page.cards.renew"), () => renewCards(classroom, outcome));
    fill(
      result,
      make("h2", "", t("page.list.preview")),
      caution && make("p", "caution", caution),
      make("p", "", sourcesText(preview)),
      ...previewDetails(preview),
      preview.rows.length === 0 && make("p", "", t("page.list.nobody_new")),
      action,
      outcome.element,
    );
    ignorePressesBriefly();
    result.scrollIntoView({ block: "nearest" });
  }

  /**
   * @param {Preview} preview
   * @param {Outcome} outcome
   */
  async function add(preview, outcome) {
    outcome.say();
    const reply = await offer(preview);
    if (reply?.type === "cards") {
      tab.update({ list: undefined });
      classroom.showCards(reply);
    } else if (reply?.type === "preview") {
      show(reply, reply.rows.length > 0 ? t("page.list.changed") : "");
    } else if (reply) {
      outcome.showReply(reply);
    } else {
      outcome.say(t("page.list.lost"), true);
    }
  }

  function edited() {
    fill(result, make("h2", "", t("page.list.preview")), faintLine(t("page.list.waiting")));
    tab.update({ list: box.value.length <= draftLength ? { code, text: box.value } : undefined });
    ids.disabled = noIDs.checked;
    unread.say();
  }

  const entry = form(
    async (outcome) => {
      edited();
      const reply = await offer();
      if (reply?.type === "preview") return show(reply);
      columns.open ||= reply?.type === "error" && ["ambiguous", "bad-list"].includes(reply.code);
      outcome.showReply(reply);
    },
    faintLine(t("page.list.about")),
    element,
    columns,
    spread(make("label", "button upload", file, t("page.list.upload")), submit(t("page.list.check"))),
    unread.element,
  );
  entry.addEventListener("input", edited);

  file.addEventListener("change", async () => {
    const read = file.files?.[0] && (await readList(file.files[0]));
    file.value = "";
    if (!read) return;
    if ("refusal" in read) return unread.say(read.refusal, true);
    box.value = read.list;
    entry.querySelector("button")?.click();
  });

  const { list } = tab.get();
  box.value = list?.code === code ? list.text : "";
  edited();
  return {
    element: make(
      "div",
      "pair",
      pane(
        "",
        spread(
          make("h2", "", t("page.list.add")),
          button(t("page.back"), () => classroom.open("students"), "small"),
        ),
        entry,
      ),
      result,
    ),
  };
}
