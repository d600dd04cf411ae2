// The host's live list of seats. Rows stay in seat order, so that none moves under a finger.
import { button, cancelButton, checkbox, closeDialog, confirmed, dialog, field, form, input, Outcome, submit } from "./controls.js";
import { fill, isolated, make, pane, redraw, row, setText } from "./dom.js";
import { grouped, words } from "./words.js";

/** @import {Reply, Request, SeatRow, Who} from "./shared/protocol.js" */

/** Beyond so many rows, the host finds a seat by its name. */
const mostRows = 300;

export class Seats {
  #command;
  #reseats;
  /** @type {Who | undefined} */
  #who;
  /** @type {Map<number, {item: HTMLElement, facts: HTMLElement, outcome: Outcome}>} */
  #rows = new Map();
  #title = make("span");
  #counts = make("p", "row counts");
  #asking = make("p", "caution");
  #list = make("ul", "seats");
  #more = make("p", "faint");
  #search = input({ type: "search", required: false, placeholder: words.seats.find, "aria-label": words.seats.find });
  #answers = checkbox();
  #answersField = field(words.seats.showAnswers, this.#answers);

  /**
   * @param {(request: Request) => Promise<Reply | undefined>} command sends a request for this contest, and refreshes the console
   * @param {boolean} reseats is false in a class, where a student gets a new card instead
   */
  constructor(command, reseats) {
    this.#reseats = reseats;
    this.#command = command;
    this.#search.addEventListener("input", () => this.#who && this.show(this.#who));
    this.#answers.addEventListener("change", () => command(this.request()));
    this.element = pane(this.#title, this.#counts, row(this.#search, this.#answersField), this.#list, this.#more, this.#asking, this.#bulkKick());
  }

  #bulkKick() {
    const numbers = input({ placeholder: words.seats.numbersExample });
    /** @param {Outcome} outcome @param {string[]} args @param {import("./words.js").Question} question */
    const kick = async (outcome, args, question) => (await confirmed(question)) && outcome.tell(await this.#command({ do: "kick", args }));
    const listed = () => numbers.value.replace(/\s*[-–]\s*/g, "-").split(/[\s,;]+/).filter(Boolean);
    return make("details", "", make("summary", "", words.seats.kickMany), make("div", "stack",
      form((outcome) => kick(outcome, listed(), words.seats.kicking(listed())), row(field(words.seats.numbers, numbers), submit(words.seats.kickThese, ""))),
      form((outcome) => kick(outcome, ["--idle"], words.seats.kickingIdle), submit(words.seats.kickIdle, ""))));
  }

  /** The private answers reach the page only while the host asks for them. @returns {Request} */
  request() {
    return { do: "who", args: this.#answers.checked ? ["answers"] : [] };
  }

  /** @param {Who} who */
  show(who) {
    this.#who = who;
    this.#answersField.hidden = !who.asks;
    setText(this.#title, words.seats.title(who.rows.length));
    setText(this.#asking, who.asking?.length ? words.seats.asking(who.asking) : "");
    const counts = Object.entries(words.seats.states).map(([state, label]) => ({ state, label, count: who.rows.filter((seat) => seat.state === state).length }));
    redraw(this.#counts, counts, () => counts.map(({ state, label, count }) => count > 0 && make("span", `pill ${state}`, `${grouped(count)} ${label}`)));

    const sought = this.#search.value.trim().toLowerCase();
    const found = who.rows.filter((seat) => [seat.name, seat.alias, seat.answer, words.seats.states[seat.state], String(seat.seat)]
      .some((text) => text?.toLowerCase().includes(sought))).sort((a, b) => a.seat - b.seat);
    const items = found.slice(0, mostRows).map((seat) => this.#row(seat));
    const shown = [...this.#list.children];
    if (shown.every((item, i) => item === items[i])) this.#list.append(...items.slice(shown.length));
    else fill(this.#list, ...items);
    setText(this.#more, found.length > mostRows ? words.andMore(found.length - mostRows) : who.rows.length === 0 ? words.seats.none : "");
  }

  /** @param {SeatRow} seat */
  #row(seat) {
    let entry = this.#rows.get(seat.seat);
    if (!entry) {
      const [facts, outcome] = [make("div", "facts"), new Outcome()];
      entry = { item: make("li", "", facts, button(words.seats.manage, () => this.#manage(seat.seat, outcome), "small"), outcome.element), facts, outcome };
      this.#rows.set(seat.seat, entry);
    }
    entry.item.querySelector("button")?.setAttribute("aria-label", words.seats.manageSeat(seat.name));
    const answer = this.#answers.checked && seat.answer;
    redraw(entry.facts, [seat, answer], () => [
      make("span", "faint", grouped(seat.seat)),
      make("span", "", make("b", "", isolated(seat.name)), seat.alias && make("small", "faint", seat.alias), answer && make("small", "private", isolated(answer))),
      make("span", "state", make("span", `pill ${seat.state}`, words.seats.states[seat.state]), make("small", "faint", words.seats.note(seat)))]);
    return entry.item;
  }

  /** Each action names the seat by its number, and has a field of its own. @param {number} number @param {Outcome} beside its row */
  #manage(number, beside) {
    const seat = this.#who?.rows.find((other) => other.seat === number);
    if (!seat) return;
    /** @param {Outcome} outcome @param {string} command @param {...string} values */
    const act = async (outcome, command, ...values) => {
      const reply = await this.#command({ do: command, args: [String(number), ...values] });
      if (!outcome.tell(reply)) return;
      closeDialog();
      beside.tell(reply);
    };
    const name = input({ value: seat.name });
    const heir = input();
    const out = seat.state === "kicked";
    const reseat = async () => (await confirmed(words.seats.reseating(seat.name, heir.value))) && act(beside, "reseat", heir.value);
    dialog(words.seats.seat(number, seat.name),
      form((outcome) => act(outcome, out ? "readmit" : "rename", ...(out && name.value === seat.name ? [] : [name.value])),
        row(field(words.seats.name, name), submit(out ? words.seats.readmit : words.seats.rename))),
      this.#reseats && form(reseat, make("p", "faint", words.seats.aboutReseat), row(field(words.seats.heir, heir), submit(words.seats.reseat, ""))),
      form((outcome) => act(outcome, "kick"), row(cancelButton(words.close), !out && submit(words.seats.kick, "danger"))));
    name.select();
  }
}
