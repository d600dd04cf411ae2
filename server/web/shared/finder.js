// Finding a student in a list that may have thousands.
import { button, input } from "./controls.js";
import { row, setText } from "./dom.js";
import { t } from "./language.js";

/**
 * A search field, and the button that counts the students left out, and shows more of them.
 * @param {() => void} changed
 */
export function finder(changed, rowsAtOnce = 300) {
  const field = input({ type: "search", required: false, placeholder: t("page.find"), "aria-label": t("page.find") });
  let mostRows = rowsAtOnce;
  /** @param {number} count */
  const showUpTo = (count) => {
    mostRows = count;
    changed();
  };
  const showMore = button("", () => showUpTo(mostRows + rowsAtOnce), "small");
  const more = row(showMore);
  more.hidden = true;
  field.addEventListener("input", () => showUpTo(rowsAtOnce));

  /**
   * @template {{name: string, id?: string, alias?: string}} Row
   * @param {Row[]} rows
   */
  function among(rows) {
    const query = field.value.trim().toLowerCase();
    const found = rows.filter(({ name, id, alias }) =>
      [name, id, alias].some((text) => text?.toLowerCase().includes(query)),
    );
    more.hidden = found.length <= mostRows;
    setText(showMore, t("common.and_more", { count: found.length - mostRows }));
    return found.slice(0, mostRows);
  }
  return { field, more, among };
}
