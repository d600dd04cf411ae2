// What a list would do to the class, with the controls to change it.
import { button, field } from "../shared/controls.js";
import { faintLine, isolated, make, row, table } from "../shared/dom.js";
import { sentences, t } from "../shared/language.js";
import { nameWithID } from "./cards.js";
import { isLeftOut, isNew } from "./list-choices.js";

/** @import {ListColumn, ListEntry, Preview} from "../shared/protocol.js" */
/** @import {Choices} from "./list-choices.js" */

/** How many lines or names a remark shows. */
const mostSkipped = 5;
const mostNames = 30;

/**
 * The key lets a control keep the focus when the preview is drawn again.
 * @param {string} key
 * @param {[value: string, label: string][]} options
 * @param {string} value
 * @param {(value: string) => void} pick
 */
function picker(key, options, value, pick) {
  const control = make("select", "", ...options.map(([option, label]) => new Option(label, option)));
  control.dataset.key = key;
  control.value = value;
  control.addEventListener("change", () => pick(control.value));
  return control;
}

/**
 * @param {ListColumn[]} columns
 * @param {Choices} choices
 * @param {() => void} changed
 */
export function columnPickers(columns, choices, changed) {
  if (columns.length < 2) return undefined;
  /** @type {[string, string][]} */
  const options = columns.map(({ number, heading, examples }) => [
    String(number),
    t("page.list.column", { column: heading || number, examples: examples.join(" · ") }),
  ]);
  const names = choices.namesIn(columns);
  const parts = Array.from({ length: Math.max(2, names.length) }, (_, part) => names[part] ?? "");
  const nameFields = parts.map((column, part) => {
    const nothing = part === 0 ? t("page.list.choose") : t("page.list.none");
    const control = picker(`name ${part}`, [["", nothing], ...options], column, (picked) => {
      choices.pickColumns({ names: parts.map((other, i) => (i === part ? picked : other)) });
      changed();
    });
    return field(part === 0 ? t("page.list.names") : t("page.list.more_names"), control);
  });
  const id = choices.id || String(columns.find((column) => column.id)?.number ?? "none");
  const idControl = picker("id", [["none", t("page.list.none")], ...options], id, (picked) => {
    choices.pickColumns({ id: picked });
    changed();
  });
  return make("div", "pickers", ...nameFields, field(t("page.list.ids"), idControl));
}

/**
 * @param {ListEntry} entry
 * @param {Choices} choices
 * @param {() => void} changed
 */
function doubt(entry, choices, changed) {
  /** @type {[string, string][]} */
  const members = (entry.maybe ?? []).map((member) => [
    String(member.row),
    t("list.same_as", { name: nameWithID(member), row: member.row ?? 0 }),
  ]);
  /** @type {[string, string][]} */
  const options = [
    ["", t("page.list.choose")],
    ...members,
    [isNew, t("list.somebody_new")],
    [isLeftOut, t("list.leave_out")],
  ];
  const answer = entry.unanswered ? "" : (choices.answers.get(entry.place) ?? "");
  const control = picker(`doubt ${entry.place}`, options, answer, (picked) => {
    choices.answers.set(entry.place, picked);
    changed();
  });
  return field(t("list.who_is", { name: nameWithID(entry) }), control);
}

/**
 * @param {ListEntry[]} entries
 * @param {Choices} choices
 * @param {() => void} changed
 */
function doubts(entries, choices, changed) {
  const all = entries.filter((entry) => entry.maybe);
  const simple = all.filter((entry) => entry.unanswered && entry.maybe?.length === 1);
  const rows = new Set(simple.map((entry) => entry.maybe?.[0].row));
  function matchAll() {
    for (const entry of simple) choices.answers.set(entry.place, String(entry.maybe?.[0].row));
    changed();
  }
  const canMatchAll = simple.length > 2 && rows.size === simple.length;
  return [
    canMatchAll && row(button(t("page.list.all_same"), matchAll, "small")),
    all.length > 0 && make("div", "doubts stack", ...all.map((entry) => doubt(entry, choices, changed))),
  ];
}

/** @param {ListEntry} entry */
function outcomeText(entry) {
  if (entry.unanswered) return t("page.list.in_doubt");
  if (entry.outcome === "new") return t("page.list.is_new");
  if (entry.outcome === "left-out") return t("page.list.is_left_out");
  const gain = entry.old_id ? t("page.list.new_id", { id: entry.old_id }) : t("page.list.gains_id");
  const changes = sentences(
    entry.old_name && t("page.list.new_name", { name: entry.old_name }),
    entry.gains_id && gain,
  );
  return changes || t("page.list.is_known");
}

/** @param {ListEntry} entry */
const isChanged = (entry) => Boolean(entry.old_name || entry.gains_id);

/**
 * @param {ListEntry[]} entries
 * @param {Choices} choices
 */
function changesFirst(entries, { unchanged }) {
  for (const entry of entries) {
    if (entry.outcome === "known" && !entry.maybe && !isChanged(entry)) unchanged.add(entry.place);
  }
  return [...entries].sort((a, b) => Number(unchanged.has(a.place)) - Number(unchanged.has(b.place)));
}

/**
 * @param {ListEntry} entry
 * @param {Choices} choices
 * @param {() => void} changed
 */
function entryRow(entry, choices, changed) {
  const { place, name, id } = entry;
  const checked = choices.answers.get(place) !== isLeftOut;
  const box = make("input", { type: "checkbox", checked, "data-key": `entry ${place}` });
  box.addEventListener("change", () => {
    if (box.checked) choices.answers.delete(place);
    else choices.answers.set(place, isLeftOut);
    changed();
  });
  const student = make("span", "", isolated(name), " ", id && make("small", "faint", isolated(id)));
  const matters = entry.outcome === "new" || entry.unanswered || isChanged(entry);
  return {
    cells: [make("label", "check", box, student), make("span", matters ? "" : "faint", outcomeText(entry))],
    className: checked ? "" : "left-out",
  };
}

/**
 * With semicolons, since "Li, Sam" has a comma of its own.
 * @param {string[]} names
 */
function someNames(names) {
  const more = names.length - mostNames;
  const shown = more > 0 ? [...names.slice(0, mostNames), t("page.and_more", { count: more })] : names;
  return shown.join("; ");
}

/**
 * @param {Preview} preview
 * @param {Choices} choices
 * @param {() => void} changed
 */
export function previewDetails(preview, choices, changed) {
  const { entries, known, skipped = [], without_id: withoutID = [] } = preview;
  const unanswered = entries.filter((entry) => entry.unanswered);
  const settled = unanswered.length === 0;
  const rowsInDoubt = new Set(unanswered.flatMap((entry) => entry.maybe ?? []).map((member) => member.row));
  const missing = (preview.missing ?? []).filter((member) => !rowsInDoubt.has(member.row));
  const newcomers = entries.filter((entry) => entry.outcome === "new" && !entry.unanswered).length;
  const changing = entries.filter(isChanged).length;
  const students = table(
    t("page.list.preview"),
    [[t("page.list.student")], [t("page.list.outcome")]],
    changesFirst(entries, choices).map((entry) => entryRow(entry, choices, changed)),
  );
  /** @param {string} text */
  const aside = (text) => make("p", "skipped faint", text);
  return [
    columnPickers(preview.columns, choices, changed),
    ...skipped.slice(0, mostSkipped).map(({ line, text }) => aside(t("class.skipped_line", { line, text }))),
    skipped.length > mostSkipped && aside(t("page.and_more", { count: skipped.length - mostSkipped })),
    row(
      make("span", "pill good", t("page.list.new_students", { count: newcomers })),
      known > 0 && make("span", "pill", t("page.list.known", { count: known })),
      changing > 0 && make("span", "pill", t("page.list.changing", { count: changing })),
    ),
    ...doubts(entries, choices, changed),
    make("div", { class: "preview", tabindex: 0 }, students),
    faintLine(t("page.list.untick")),
    missing.length > 0 && make("p", "", t("list.missing", { names: someNames(missing.map(({ name }) => name)) })),
    preview.new_columns && make("p", "", t("list.new_columns")),
    settled && withoutID.length > 0 && make("p", "caution", t("list.without_id", { names: someNames(withoutID) })),
  ];
}
