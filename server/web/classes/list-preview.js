// What a list would do to the class, with the controls to change it.
import { button, field } from "../shared/controls.js";
import { faintLine, isolated, make, row, table } from "../shared/dom.js";
import { sentences, t } from "../shared/language.js";
import { nameWithID } from "./cards.js";
import { isLeftOut, isNew, rest } from "./list-choices.js";

/** @import {ListColumn, ListEntry, Preview, Student} from "../shared/protocol.js" */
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
 * Lets the teacher say that a row is somebody new, or any of the class's students who match nobody.
 * @param {ListEntry} entry
 * @param {Student[]} missing
 * @param {Choices} choices
 * @param {() => void} changed
 */
function whoPicker(entry, missing, choices, changed) {
  const value = entry.unanswered ? "" : String(entry.row ?? isNew);
  /** @type {[string, string][]} */
  const options = [[isNew, t("page.list.is_new")]];
  if (entry.unanswered) options.unshift([value, t("page.list.choose")]);
  if (entry.row) options.unshift([value, t("list.same_as", { name: entry.old_name || entry.name, row: entry.row })]);
  const control = picker(`who ${entry.place}`, options, value, (picked) => {
    choices.answers.set(entry.place, picked);
    changed();
  });
  // Only when it is used, since 2,000 rows could each offer 2,000 students.
  function offerMissing() {
    if (control.length > options.length) return;
    for (const member of missing) {
      const label = t("list.same_as", { name: nameWithID(member), row: member.row ?? 0 });
      control.add(new Option(label, String(member.row)), member.row === entry.maybe ? 1 : null);
    }
  }
  control.addEventListener("pointerdown", offerMissing);
  control.addEventListener("focus", offerMissing);
  const question = make("span", "unseen", t("list.who_is", { name: nameWithID(entry) }));
  return make("label", entry.unanswered ? "who unanswered" : "who", question, control);
}

/**
 * Asks about those who are in doubt, with the answers that settle many at once.
 * @param {ListEntry[]} unanswered
 * @param {Choices} choices
 * @param {() => void} changed
 */
function doubts(unanswered, choices, changed) {
  const likely = unanswered.filter((entry) => entry.maybe);
  const canMatchAll = likely.length > 2 && new Set(likely.map((entry) => entry.maybe)).size === likely.length;
  function matchAll() {
    for (const entry of likely) choices.answers.set(entry.place, String(entry.maybe));
    changed();
  }
  function restAreNew() {
    choices.answers.set(rest, isNew);
    changed();
  }
  return [
    make("p", "caution", t("page.list.in_doubt", { count: unanswered.length })),
    row(
      canMatchAll && button(t("page.list.all_same", { count: likely.length }), matchAll, "small"),
      button(t("page.list.rest_new"), restAreNew, "small"),
    ),
  ];
}

/** @param {ListEntry} entry */
function outcomeText(entry) {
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
function changesFirst(entries, { ranks }) {
  for (const entry of entries) {
    const isUnchanged = entry.outcome === "known" && !isChanged(entry);
    if (!ranks.has(entry.place)) ranks.set(entry.place, Number(isUnchanged) - Number(Boolean(entry.unanswered)));
  }
  return [...entries].sort((a, b) => Number(ranks.get(a.place)) - Number(ranks.get(b.place)));
}

/**
 * @param {ListEntry} entry
 * @param {Student[]} missing
 * @param {Choices} choices
 * @param {() => void} changed
 */
function entryRow(entry, missing, choices, changed) {
  const { place, name, id } = entry;
  const checked = choices.answers.get(place) !== isLeftOut;
  const box = make("input", { type: "checkbox", checked, "data-key": `entry ${place}` });
  box.addEventListener("change", () => {
    if (box.checked) choices.answers.delete(place);
    else choices.answers.set(place, isLeftOut);
    changed();
  });
  const student = make("span", "", isolated(name), " ", id && make("small", "faint", isolated(id)));
  const mayBeAnother = entry.outcome === "known" ? entry.old_name || choices.answers.has(place) : missing.length > 0;
  const matters = entry.outcome === "new" || isChanged(entry);
  const who = checked && mayBeAnother && whoPicker(entry, missing, choices, changed);
  const text = (!who || entry.outcome === "known") && make("div", matters ? "" : "faint", outcomeText(entry));
  const outcome = make("div", "", text, who);
  return { cells: [make("label", "check", box, student), outcome], className: checked ? "" : "left-out" };
}

/**
 * With semicolons, since "Li, Sam" has a comma of its own.
 * @param {string[]} names
 */
function someNames(names) {
  const more = names.length - mostNames;
  const shown = more > 0 ? [...names.slice(0, mostNames), t("common.and_more", { count: more })] : names;
  return shown.join("; ");
}

/**
 * @param {Preview} preview
 * @param {Choices} choices
 * @param {() => void} changed
 */
export function previewDetails(preview, choices, changed) {
  const { entries, rows, missing = [], skipped = [], without_id: withoutID = [] } = preview;
  const unanswered = entries.filter((entry) => entry.unanswered);
  const settled = unanswered.length === 0;
  const known = entries.filter((entry) => entry.outcome === "known").length;
  const changing = entries.filter(isChanged).length;
  const students = table(
    t("page.list.preview"),
    [[t("page.list.student")], [t("page.list.outcome")]],
    changesFirst(entries, choices).map((entry) => entryRow(entry, missing, choices, changed)),
  );
  /** @param {string} text */
  const aside = (text) => make("p", "skipped faint", text);
  return [
    columnPickers(preview.columns, choices, changed),
    ...skipped.slice(0, mostSkipped).map(({ line, text }) => aside(t("class.skipped_line", { line, text }))),
    skipped.length > mostSkipped && aside(t("common.and_more", { count: skipped.length - mostSkipped })),
    row(
      make("span", "pill good", t("page.list.new_students", { count: rows.length })),
      known > 0 && make("span", "pill", t("page.list.known", { count: known })),
      changing > 0 && make("span", "pill", t("page.list.changing", { count: changing })),
    ),
    make("div", { class: "preview", tabindex: 0 }, students),
    faintLine(t("page.list.untick")),
    missing.length > 0 && make("p", "", t("list.missing", { names: someNames(missing.map(({ name }) => name)) })),
    preview.new_columns && make("p", "", t("list.new_columns")),
    ...(settled ? [] : doubts(unanswered, choices, changed)),
    settled && withoutID.length > 0 && make("p", "caution", t("list.without_id", { names: someNames(withoutID) })),
  ];
}
