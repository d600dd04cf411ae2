// Finding a student in a list that may have thousands.
import { classWords } from "./class-words.js";
import { input } from "./controls.js";
import { make, setText } from "./dom.js";
import { words } from "./words.js";

const mostRows = 300;

/** A search field, and the line that counts the students left out. @param {() => void} changed */
export function finder(changed) {
  const field = input({ type: "search", required: false, placeholder: classWords.find, "aria-label": classWords.find });
  const more = make("p", "faint");
  field.addEventListener("input", changed);

  /**
   * @template {{name: string, id?: string, alias?: string}} Row
   * @param {Row[]} rows
   */
  function among(rows) {
    const sought = field.value.trim().toLowerCase();
    const found = rows.filter(({ name, id, alias }) => [name, id, alias].some((text) => text?.toLowerCase().includes(sought)));
    setText(more, found.length > mostRows ? words.andMore(found.length - mostRows) : "");
    return found.slice(0, mostRows);
  }
  return { field, more, among };
}
