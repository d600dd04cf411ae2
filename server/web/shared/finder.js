// Finding a student in a list that may have thousands.
import { input } from "./controls.js";
import { faintLine, setText } from "./dom.js";
import { t } from "./language.js";

const mostRows = 300;

/**
 * A search field, and the line that counts the students left out.
 * @param {() => void} changed
 */
export function finder(changed) {
  const field = input({ type: "search", required: false, placeholder: t("page.find"), "aria-label": t("page.find") });
  const more = faintLine();
  field.addEventListener("input", changed);

  /**
   * @template {{name: string, id?: string, alias?: string}} Row
   * @param {Row[]} rows
   */
  function among(rows) {
    const query = field.value.trim().toLowerCase();
    const found = rows.filter(({ name, id, alias }) =>
      [name, id, alias].some((text) => text?.toLowerCase().includes(query)),
    );
    setText(more, found.length > mostRows ? t("common.and_more", { count: found.length - mostRows }) : "");
    return found.slice(0, mostRows);
  }
  return { field, more, among };
}
