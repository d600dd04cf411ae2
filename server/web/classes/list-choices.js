// What the teacher has said about a list: which columns to use, and what to do with particular students.

/** @import {ListColumn} from "../shared/protocol.js" */

export const isNew = "new";
export const isLeftOut = "skip";
/** The place whose answer counts for all who are in doubt and have none of their own. */
export const rest = "rest";

export class Choices {
  /**
   * The numbers of the name's columns, with "" for a part that is not picked. With none, the server finds them.
   * @type {string[]}
   */
  names = [];
  /** A column's number, "none", or "" for the server to find. */
  id = "";
  /**
   * By a student's place in the list: isNew, isLeftOut, or the class's row who is the same person.
   * @type {Map<number | typeof rest, string>}
   */
  answers = new Map();
  /**
   * By place, how far down each student stood when first shown: those in doubt, then changes, then the others. An
   * answer moves no row.
   * @type {Map<number, number>}
   */
  ranks = new Map();

  /** As options of `class add`. */
  options() {
    const answers = [...this.answers];
    /** @param {string} wanted */
    const places = (wanted) => answers.filter(([, answer]) => answer === wanted).map(([place]) => place);
    const pairs = answers.filter(([, answer]) => Number(answer) > 0).map(([place, row]) => `${place}=${row}`);
    const values = {
      name: this.names.filter(Boolean).join(),
      id: this.id,
      skip: places(isLeftOut).join(),
      new: places(isNew).join(),
      same: pairs.join(),
    };
    return Object.entries(values).flatMap(([flag, value]) => (value ? [`--${flag}=${value}`] : []));
  }

  /**
   * The name's columns as picked or, until then, as the server found them.
   * @param {ListColumn[]} columns
   */
  namesIn(columns) {
    if (this.names.some(Boolean)) return this.names;
    const used = columns.filter((column) => column.name_part);
    used.sort((a, b) => Number(a.name_part) - Number(b.name_part));
    return used.map((column) => String(column.number));
  }

  /**
   * Other columns may put other students in each place, so the answers go.
   * @param {{names?: string[], id?: string}} picked
   */
  pickColumns({ names = this.names, id = this.id }) {
    this.names = names;
    this.id = id;
    this.answers.clear();
    this.ranks.clear();
  }
}
