// Adding students: a list is pasted or uploaded, the server says what it understood, and the teacher agrees.
import { renewCards } from "./cards.js";
import { classWords } from "./class-words.js";
import { button, checkbox, field, form, input, Outcome, settle, submit } from "./controls.js";
import { fill, isolated, make, pane, row, setText, table } from "./dom.js";
import { sendList } from "./connection.js";
import { tab } from "./memory.js";
import { grouped, words } from "./words.js";

/** @import {Classroom, Section} from "./classroom.js" */
/** @import {Preview} from "./shared/protocol.js" */

const text = classWords.list;
const mostMebibytes = 8;
const mostSkipped = 5;
/** A character takes up to three bytes, so this many fit in a WebSocket message, and are more than a line may have. */
const messageLength = 20_000;
/** A longer list is not kept over a reload. */
const draftLength = 200_000;

/** Packs a list's lines into messages. A full stop ends the list, so one within it is blanked. @param {string} list */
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
  const box = make("textarea", { required: true, wrap: "off", spellcheck: "false", autocapitalize: "off", "aria-label": text.text, placeholder: text.text, "data-focus": true });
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

/** @param {File} file @returns {Promise<{list: string} | {refusal: string}>} */
async function readList(file) {
  if (/\.(xlsx?|ods|numbers)$/i.test(file.name)) return { refusal: text.workbook };
  if (file.size > mostMebibytes * 2 ** 20) return { refusal: text.tooBig(mostMebibytes) };
  try {
    return { list: new TextDecoder("utf-8", { fatal: true }).decode(await file.arrayBuffer()) };
  } catch {
    return { refusal: text.notUTF8 };
  }
}

/** @param {Preview} preview */
function understood({ rows, known, gap, skipped = [], id_column }) {
  /** @type {[string, string?][]} */
  const columns = [[words.columns.rank, "rank faint"], [classWords.name, "name"], [id_column && classWords.id]];
  return [
    gap && make("p", "caution", text.gap(gap)),
    ...skipped.slice(0, mostSkipped).map((line) => make("p", "skipped faint", text.skipped(line))),
    skipped.length > mostSkipped && make("p", "skipped faint", words.andMore(skipped.length - mostSkipped)),
    row(make("span", "pill good", text.fresh(rows.length)), known > 0 && make("span", "pill", text.known(known))),
    rows.length > 0 && make("div", { class: "preview", tabindex: 0 },
      table(text.preview, columns, rows.map(({ name, id }, i) => ({ cells: [grouped(i + 1), isolated(name), isolated(id)] })))),
  ];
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
  const [names, ids] = [input({ required: false, placeholder: text.automatic }), input({ required: false, placeholder: text.automatic })];
  const noIDs = checkbox();
  const columns = make("details", "", make("summary", "", text.columns),
    make("div", "stack", make("p", "faint", text.aboutColumns), row(field(text.names, names), field(text.ids, ids)), field(text.noIDs, noIDs)));
  const result = pane("");
  const unread = new Outcome();
  /** Requests wait their turn, for the same reason. @type {Promise<unknown>} */
  let turn = Promise.resolve();

  const options = () => [names.value.trim() && `--name=${names.value.trim()}`, noIDs.checked ? "--id=none" : ids.value.trim() && `--id=${ids.value.trim()}`].filter(Boolean);

  /**
   * Sends the list and answers the server's question at once, so that a lost connection leaves nothing half done.
   * @param {Preview} [agreed] the students are added if they are these
   */
  function offer(agreed) {
    const [list, chosen] = [box.value, options()];
    const exchange = turn.then(async () => {
      let reply = await classroom.ask("class add", ...chosen);
      if (reply?.prompt === "roster") reply = await sendList(messages(list));
      if (reply?.type !== "preview" || reply.prompt !== "confirm") return reply;
      const yes = JSON.stringify(reply.rows) === JSON.stringify(agreed?.rows);
      const answer = await classroom.confirm(yes);
      return yes ? answer : reply;
    });
    turn = exchange;
    return exchange;
  }

  /** @param {Preview} preview @param {string} [caution] */
  function show(preview, caution) {
    const outcome = new Outcome();
    const action = preview.rows.length > 0
      ? button(text.confirm(preview.rows.length), () => add(preview, outcome), "primary")
      : button(classWords.cards.renew, () => renewCards(classroom, outcome));
    fill(result, make("h2", "", text.preview), caution && make("p", "caution", caution), make("p", "", text.sources(preview)), ...understood(preview),
      preview.rows.length === 0 && make("p", "", text.nobodyNew), action, outcome.element);
    settle();
    result.scrollIntoView({ block: "nearest" });
  }

  /** @param {Preview} preview @param {Outcome} outcome */
  async function add(preview, outcome) {
    outcome.say();
    const reply = await offer(preview);
    if (reply?.type === "cards") {
      tab.update({ list: undefined });
      classroom.showCards(reply);
    } else if (reply?.type === "preview") {
      show(reply, reply.rows.length > 0 ? text.changed : "");
    } else if (reply) {
      outcome.tell(reply);
    } else {
      outcome.say(text.lost, true);
    }
  }

  function edited() {
    fill(result, make("h2", "", text.preview), make("p", "faint", text.waiting));
    tab.update({ list: box.value.length <= draftLength ? { code, text: box.value } : undefined });
    ids.disabled = noIDs.checked;
    unread.say();
  }

  const entry = form(async (outcome) => {
    edited();
    const reply = await offer();
    if (reply?.type === "preview") return show(reply);
    columns.open ||= reply?.type === "error" && ["ambiguous", "bad-list"].includes(reply.code);
    outcome.tell(reply);
  }, make("p", "faint", text.about), element, columns, make("div", "spread", make("label", "button upload", file, text.upload), submit(text.check)), unread.element);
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
  return { element: make("div", "pair", pane("", make("div", "spread", make("h2", "", text.add), button(words.back, () => classroom.open("students"), "small")), entry), result) };
}
