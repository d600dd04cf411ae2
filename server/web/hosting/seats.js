// The host's live list of seats. Rows stay in seat order, so that none moves under a finger.
import {
  button,
  cancelButton,
  checkbox,
  closeDialog,
  dialog,
  field,
  form,
  input,
  Outcome,
  submit,
} from "../shared/controls.js";
import { faintLine, fill, isolated, make, pane, redraw, row, setText, stack } from "../shared/dom.js";
import { grouped, minutes, t, withoutMarks } from "../shared/language.js";

/** @import {Labels} from "../shared/confirm.js" */
/** @import {Reply, Request, SeatRow, Who} from "../shared/protocol.js" */

/** Beyond so many rows, the host finds a seat by its name. */
const mostRows = 300;

/**
 * For each state of a seat, its name and how it is counted.
 * @type {Record<string, {name: string, counted: string}>}
 */
const stateKeys = {
  stuck: { name: "seat.stuck", counted: "seat.stuck.count" },
  away: { name: "seat.away", counted: "seat.away.count" },
  playing: { name: "seat.playing", counted: "seat.playing.count" },
  here: { name: "seat.here", counted: "seat.here.count" },
  done: { name: "seat.done", counted: "seat.done.count" },
  absent: { name: "seat.absent", counted: "seat.absent.count" },
  left: { name: "seat.left", counted: "seat.left.count" },
  kicked: { name: "seat.kicked", counted: "seat.kicked.count" },
};

/** @param {SeatRow} seat */
const stateName = (seat) => t(stateKeys[seat.state].name);

/**
 * How the seat's game is going.
 * @param {SeatRow} seat
 */
function gameNote({ status, guesses: count, quiet }) {
  if (quiet) return t("who.quiet", { count, time: minutes(quiet) });
  if (status === "open" || status === "solved") return t("common.guesses", { count });
  if (status === "gave up") return t("who.gave_up");
  if (status === "out of time") return t("who.out_of_time");
  if (status === "out of eggs") return t("who.out_of_eggs");
  return status === "out of guesses" ? t("who.out_of_guesses") : "";
}

/**
 * The time left is that of a student whose round is still running.
 * @param {SeatRow} seat
 */
function extraTimeNote({ time_factor: factor, seconds_left: left }) {
  if (!factor) return undefined;
  const text = left ? t("time.note_left", { factor, time: minutes(left) }) : t("time.note", { factor });
  return make("small", "private", text);
}

/** @param {string} title */
const kickLabels = (title) => ({ title, yes: t("page.seats.kicking.yes") });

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
  #absent = faintLine();
  #list = make("ul", "seats");
  #more = faintLine();
  #search = input({
    type: "search",
    required: false,
    placeholder: t("page.seats.find"),
    "aria-label": t("page.seats.find"),
  });
  #answers = checkbox();
  #answersField = field(t("page.seats.show_answers"), this.#answers);

  /**
   * @param {(request: Request, labels?: Labels) => Promise<Reply | undefined | null>} command sends a request
   * for this contest, and refreshes the console
   * @param {boolean} reseats is false in a class, where a student gets a new card instead
   */
  constructor(command, reseats) {
    this.#reseats = reseats;
    this.#command = command;
    this.#search.addEventListener("input", () => {
      if (this.#who) this.show(this.#who);
    });
    this.#answers.addEventListener("change", () => command(this.request()));
    this.element = pane(
      this.#title,
      this.#counts,
      row(this.#search, this.#answersField),
      this.#list,
      this.#more,
      this.#asking,
      this.#absent,
      this.#bulkKick(),
    );
  }

  #bulkKick() {
    const numbers = input({ placeholder: t("page.seats.numbers_example") });
    /**
     * @param {Outcome} outcome
     * @param {string[]} args
     * @param {string} title
     */
    const kick = async (outcome, args, title) => {
      outcome.showReply(await this.#command({ do: "kick", args }, kickLabels(title)));
    };
    /** @param {Outcome} outcome */
    const kickListed = (outcome) => {
      const seats = numbers.value
        .replace(/\s*[-–]\s*/g, "-")
        .split(/[\s,;]+/)
        .filter(Boolean);
      return kick(outcome, seats, t("page.seats.kicking.title", { seats }));
    };
    /** @param {Outcome} outcome */
    const kickIdle = (outcome) => kick(outcome, ["--idle"], t("page.seats.kicking_idle.title"));
    return make(
      "details",
      "",
      make("summary", "", t("page.seats.bulk_kick")),
      stack(
        form(kickListed, row(field(t("page.seats.numbers"), numbers), submit(t("page.seats.kick_these"), ""))),
        form(kickIdle, submit(t("page.seats.kick_idle"), "")),
      ),
    );
  }

  /**
   * The private answers reach the page only while the host asks for them.
   * @returns {Request}
   */
  request() {
    return { do: "who", args: this.#answers.checked ? ["answers"] : [] };
  }

  /** @param {Who} who */
  show(who) {
    this.#who = who;
    this.#answersField.hidden = !who.asks;
    setText(this.#title, t("page.seats.title", { count: who.rows.length }));
    setText(this.#asking, who.asking?.length ? t("page.seats.asking", { names: who.asking }) : "");
    setText(this.#absent, who.absent?.length ? t("who.absent", { names: who.absent }) : "");
    const counts = Object.keys(stateKeys).map((state) => ({
      state,
      count: who.rows.filter((seat) => seat.state === state).length,
    }));
    redraw(this.#counts, counts, () =>
      counts.map(
        ({ state, count }) => count > 0 && make("span", `pill ${state}`, t(stateKeys[state].counted, { count })),
      ),
    );

    const query = this.#search.value.trim().toLowerCase();
    const found = who.rows
      .filter((seat) =>
        [seat.name, seat.alias, seat.answer, stateName(seat), String(seat.seat)].some((text) =>
          text?.toLowerCase().includes(query),
        ),
      )
      .sort((a, b) => a.seat - b.seat);
    const items = found.slice(0, mostRows).map((seat) => this.#row(seat));
    const shown = [...this.#list.children];
    if (shown.every((item, i) => item === items[i])) this.#list.append(...items.slice(shown.length));
    else fill(this.#list, ...items);
    if (who.rows.length === 0) setText(this.#more, t("who.nobody"));
    else setText(this.#more, found.length > mostRows ? t("common.and_more", { count: found.length - mostRows }) : "");
  }

  /** @param {SeatRow} seat */
  #row(seat) {
    let entry = this.#rows.get(seat.seat);
    if (!entry) {
      const facts = make("div", "facts");
      const outcome = new Outcome();
      entry = {
        item: make(
          "li",
          "",
          facts,
          button(t("page.seats.manage"), () => this.#manage(seat.seat, outcome), "small"),
          outcome.element,
        ),
        facts,
        outcome,
      };
      this.#rows.set(seat.seat, entry);
    }
    entry.item
      .querySelector("button")
      ?.setAttribute("aria-label", withoutMarks(t("page.seats.edit_name", { name: seat.name })));
    entry.outcome.follow([seat.name, seat.state === "kicked", this.#who?.round]);
    const answer = this.#answers.checked && seat.answer;
    redraw(entry.facts, [seat, answer], () => [
      make("span", "faint", grouped(seat.seat)),
      make(
        "span",
        "",
        make("b", "", isolated(seat.name)),
        seat.alias && make("small", "faint", seat.alias),
        extraTimeNote(seat),
        answer && make("small", "private", isolated(answer)),
      ),
      make(
        "span",
        "state",
        make("span", `pill ${seat.state}`, stateName(seat)),
        make("small", "faint", gameNote(seat)),
      ),
    ]);
    return entry.item;
  }

  /**
   * Each action names the seat by its number, and has a field of its own.
   * @param {number} number
   * @param {Outcome} beside its row
   */
  #manage(number, beside) {
    const seat = this.#who?.rows.find((other) => other.seat === number);
    if (!seat) return;
    /**
     * @param {Outcome} outcome
     * @param {string} command
     * @param {...string} values
     */
    const act = async (outcome, command, ...values) => {
      const reply = await this.#command({ do: command, args: [String(number), ...values] });
      if (!outcome.showReply(reply)) return;
      closeDialog();
      beside.showReply(reply);
    };
    const name = input({ value: seat.name });
    const newOwner = input();
    const out = seat.state === "kicked";
    /**
     * The server's question takes this dialog's place, so the outcome goes beside the row.
     * @param {Request} request
     * @param {Labels} labels
     */
    const actAfterAsking = async (request, labels) => {
      const reply = await this.#command(request, labels);
      closeDialog();
      beside.showReply(reply);
    };
    const reseat = () => {
      const title = t("page.seats.reseating.title", { name: seat.name, other: newOwner.value });
      const request = { do: "reseat", args: [String(number), newOwner.value] };
      return actAfterAsking(request, { title, yes: t("page.seats.reseat") });
    };
    const kick = () => {
      const title = t("page.seats.kicking_single.title", { name: seat.name });
      return actAfterAsking({ do: "kick", args: [String(number)] }, kickLabels(title));
    };
    dialog(
      t("page.seats.seat", { seat: number, name: seat.name }),
      form(
        (outcome) => act(outcome, out ? "readmit" : "rename", ...(out && name.value === seat.name ? [] : [name.value])),
        row(field(t("page.seats.name"), name), submit(out ? t("page.seats.readmit") : t("page.rename"))),
      ),
      this.#reseats &&
        form(
          reseat,
          faintLine(t("page.seats.about_reseat")),
          row(field(t("page.seats.new_owner"), newOwner), submit(t("page.seats.reseat"), "")),
        ),
      form(kick, row(cancelButton(t("page.close")), !out && submit(t("page.seats.kick"), "danger"))),
    );
    name.select();
  }
}
