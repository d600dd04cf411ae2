// One class, as its teacher sees it. The part of the address after # says which of its sections is on show.
import { send } from "../shared/connection.js";
import { linkButton, tabs } from "../shared/controls.js";
import { isolated, make, pane, redraw, row } from "../shared/dom.js";
import { announce, screenName, setAddress, showScreen } from "../shared/frame.js";
import { levelsAmong } from "../shared/labels.js";
import { t, withoutMarks } from "../shared/language.js";
import { tab } from "../shared/memory.js";
import { cardSheet, keepCards } from "./cards.js";
import { contests } from "./contests.js";
import { gradebook } from "./gradebook.js";
import { assignments } from "./homework.js";
import { listEntry } from "./list.js";
import { termReport } from "./report.js";
import { roster } from "./roster.js";
import { settings } from "./settings.js";

/** @import {Cards, Choice, Class} from "../shared/protocol.js" */

/**
 * A part of the page. Its refresh asks the server for what it shows.
 * @typedef {{element: HTMLElement, refresh?: () => Promise<unknown>}} Section
 */

/** The server sends no news of a student who signs in or hands in homework. */
const refreshInterval = 15_000;
/** After a slow refresh the pause is this many times as long as it took, so that an open page costs little. */
const restFactor = 10;
const longestRest = 120_000;

/** @type {Record<string, (classroom: Classroom) => Section>} */
const sections = {
  report: termReport,
  students: roster,
  add: listEntry,
  homework: assignments,
  contests,
  gradebook,
  settings,
};

/**
 * What a teacher needs every week comes first.
 * @returns {[section: string, label: string][]}
 */
const sectionTabs = () => [
  ["report", t("page.report.title")],
  ["contests", t("stats.contests")],
  ["homework", t("report.homework_heading")],
  ["gradebook", t("page.gradebook.title")],
  ["students", t("heading.students")],
  ["settings", t("page.classes.tabs.settings")],
];

export class Classroom {
  /** @type {Partial<Section> | undefined} */
  #section;
  /** @type {Required<Section> | undefined} */
  #dialog;
  #title = make("h2");
  /** How many are waiting for their answers. */
  #refreshes = 0;

  /**
   * @param {Class} facts
   * @param {Choice[]} choices
   */
  constructor(facts, choices) {
    this.facts = facts;
    this.levels = levelsAmong(choices).map((choice) => choice.name);
    this.showTitle(facts.title);
    const cards = tab.get().cards?.[facts.code];
    if (cards) this.showCards(cards);
    else this.#show(location.hash.slice(1));
    addEventListener("hashchange", () => {
      if (screenName() === "class") this.open(location.hash.slice(1));
    });
    this.#keepFresh(refreshInterval);
  }

  /** @param {string} title the class's, which any of its teachers may have changed */
  showTitle(title) {
    this.facts.title = title;
    redraw(this.#title, title, () => [isolated(title)]);
    document.title = withoutMarks(t("page.window_title", { title }));
  }

  /**
   * Refreshes after a pause, and again only once that has been answered.
   * @param {number} pause
   */
  #keepFresh(pause) {
    setTimeout(async () => {
      const began = performance.now();
      try {
        const isShown = !document.hidden && ["class", "cards"].includes(screenName() ?? "");
        if (isShown && this.#refreshes === 0) await this.refresh();
      } finally {
        const rest = Math.min(restFactor * (performance.now() - began), longestRest);
        this.#keepFresh(Math.max(refreshInterval, rest));
      }
    }, pause);
  }

  /**
   * Sends a request about this class, once.
   * @param {string} command
   * @param {...string} args
   */
  send(command, ...args) {
    return send({ do: command, args, class: this.facts.code });
  }

  /**
   * Answers the server's question.
   * @param {boolean} yes
   */
  confirm(yes) {
    return send({ say: yes ? "yes" : "no", prompt: "confirm" });
  }

  async refresh() {
    this.#refreshes++;
    try {
      await this.#section?.refresh?.();
      if (this.#dialog?.element.isConnected) await this.#dialog.refresh();
    } finally {
      this.#refreshes--;
    }
  }

  /**
   * Refreshes a dialog with the page, for as long as it is open.
   * @param {Required<Section>} dialog
   */
  refreshWhileOpen(dialog) {
    this.#dialog = dialog;
  }

  /**
   * For a section's refresh: a refusal means that the class is gone, or no longer hers.
   * @param {string} command
   * @param {...string} args
   */
  async read(command, ...args) {
    const reply = await this.send(command, ...args);
    const about = reply && "class" in reply && reply.class;
    if (typeof about === "object") this.showTitle(about.title);
    if (reply?.type === "error" && ["no-such-class", "not-teacher"].includes(reply.code)) {
      showScreen(
        "refused",
        pane(
          isolated(this.facts.title),
          make("p", "caution", reply.message),
          linkButton(t("page.classes.mine"), "/class"),
        ),
      );
    }
    return reply;
  }

  /** @param {string} name a section's */
  async open(name) {
    this.#show(name);
    await this.refresh();
  }

  /**
   * The tab keeps the cards until she is done with them, since the server cannot show them again.
   * @param {Cards} cards
   */
  showCards(cards) {
    keepCards(this.facts.code, cards);
    const refresh = () => this.#checkCards(cards);
    this.#section = { refresh };
    showScreen("cards", ...cardSheet(cards, refresh, () => this.#leaveCards()));
  }

  #leaveCards() {
    keepCards(this.facts.code, undefined);
    return this.open("students");
  }

  /**
   * Takes off the sheet any card that has been replaced, or whose student has been dropped, and says if all work.
   * @param {Cards} cards
   */
  async #checkCards(cards) {
    const section = this.#section;
    const reply = await this.read("class roster");
    if (section !== this.#section || screenName() !== "cards") return false;
    if (reply?.type !== "roster") return true; // with no connection, the sheet may be the only copy
    const tags = new Map(reply.rows.map((student) => [student.row, student.card_tag]));
    const rows = cards.rows.filter((card) => tags.get(card.row) === card.card_tag);
    const gone = cards.rows.length - rows.length;
    if (gone === 0) return true;
    if (rows.length > 0) this.showCards({ ...cards, rows });
    else await this.#leaveCards();
    announce(t("page.cards.replaced", { count: gone }));
    return false;
  }

  /** @param {string} wanted */
  #show(wanted) {
    const { code, students } = this.facts;
    const usual = students > 0 ? "report" : "add";
    const name = Object.keys(sections).includes(wanted) ? wanted : usual;
    setAddress(`/class/${code}#${name}`);
    const board = linkButton(t("page.classes.board"), `/c/${code}`);
    board.target = "_blank";
    const picker = tabs(t("page.classes.sections"), sectionTabs(), name === "add" ? "students" : name, (chosen) =>
      this.open(chosen),
    );
    picker
      .querySelector(":checked")
      ?.toggleAttribute("data-focus", document.activeElement?.matches("[type=radio]") ?? false);
    this.#section = sections[name](this);
    showScreen("class", make("div", "spread heading", this.#title, row(board)), picker, this.#section.element);
  }
}
