// A game on screen, from its first guess to its ending.
import { confetti, place } from "./charts.js";
import { Clock } from "./clock.js";
import { button, closeDialog, confirmed, input, Outcome, settle, submit } from "./controls.js";
import { fill, make, row } from "./dom.js";
import { announce } from "./frame.js";
import { insist } from "./connection.js";
import { tab } from "./memory.js";
import { act, enter, homeButton, menuButton } from "./play.js";
import { runPanel } from "./ranked.js";
import { grouped, levelName, words } from "./words.js";

/** @import {ReplyOf} from "./connection.js" */
/** @import {Ending, Game, Range, Reply} from "./shared/protocol.js" */

/** @type {GameView | undefined} */
let view;

export const shownGame = () => (view?.element.isConnected ? view : undefined);

/** The game that is on show already keeps its field, with the focus and what is typed there. @param {Game} game */
export function showGame(game) {
  if (view && shownGame()?.game.id === game.id) return view.update(game);
  view?.clock.stop();
  view = new GameView(game);
  if (game.contest) announce();
  enter("game", [{ do: "play", game: game.id, contest: game.contest }], view.element);
}

// With the keypad up, the clock and the last answer must stay in view above the field.
window.visualViewport?.addEventListener("resize", () => shownGame()?.keepInView());

/** @param {Range} range */
const size = (range) => range.max - range.min + 1;

class GameView {
  clock = new Clock();
  #field = input({ inputmode: "numeric", enterkeyhint: "send", maxlength: 40, required: false, "data-focus": true, "aria-label": words.game.field });
  #answer = make("div", { role: "status" });
  #note = new Outcome();
  #band = make("span", "possible");
  #caption = make("p", "spread");
  #range = make("div", "range", make("div", "track", this.#band), this.#caption);
  #run = make("div");
  #count = make("p", "count");
  #history = make("ol", "history");
  #actions = row();
  #form;
  /** The guess that awaits its answer. */
  #sent = "";
  /** The range that the bar spans. It closes in when the band gets too thin to see. */
  #window;

  /** @param {Game} game */
  constructor(game) {
    this.game = game;
    this.#window = /** @type {Range} */ (game);
    const send = submit(words.game.guess);
    this.#form = make("form", "row", this.#field, send);
    const title = game.round ? words.game.roundTitle(game.round, Boolean(game.practice)) : levelName(game.level);
    this.element = make("section", "pane game",
      make("div", "spread", make("h2", "", title, " ", make("small", "", words.span(game))), this.clock.element),
      this.#answer, this.#range, this.#form, this.#note.element, this.#run, this.#count, this.#history, this.#actions);

    const draft = tab.get().draft;
    if (draft?.game === game.id && draft.guesses === game.guesses) this.#field.value = draft.text;
    this.#field.addEventListener("input", () => this.#keepDraft());
    // A button that took the focus would close a phone's keypad.
    send.addEventListener("mousedown", (event) => event.preventDefault());
    this.#form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#guess();
    });
    fill(this.#actions, !game.contest && menuButton(), button(words.game.giveUp, () => this.#giveUp(), "quiet"));
    this.update(game);
  }

  /** Whether this is an unfinished game outside any contest. */
  get alone() {
    return !this.game.contest && !this.game.ending;
  }

  /** @param {Game} game */
  update(game) {
    const ended = this.#form.hidden;
    this.game = game;
    if (game.seconds_left) this.clock.run(game.seconds_left);
    if (!ended) this.#draw();
  }

  /** @param {ReplyOf<"more-time">} news */
  extend(news) {
    if (news.contest !== this.game.contest || news.round !== this.game.round) return;
    this.clock.run(news.seconds_left);
    this.#note.say(words.game.moreTime);
  }

  keepInView() {
    if (document.activeElement === this.#field && (window.visualViewport?.height ?? innerHeight) < 480) this.element.scrollIntoView();
  }

  #keepDraft() {
    tab.update({ draft: { game: this.game.id, guesses: this.game.guesses, text: this.#field.value || this.#sent } });
  }

  async #guess() {
    const text = this.#field.value.trim();
    this.#field.focus({ preventScroll: true });
    if (!text || this.#sent || this.game.ending) return;
    this.#sent = text;
    this.#field.value = "";
    this.#note.say();
    this.#draw();
    const reply = await insist({ say: text, game: this.game.id, guesses: this.game.guesses });
    this.#sent = "";
    if (reply.type === "verdict") {
      // The same guess, typed again while its answer was slow, is not a second guess.
      if (this.#field.value.trim() === text) this.#field.value = "";
      if (this.game.run && reply.guesses === 1) this.clock.countUp(this.game.run.seconds);
      this.#learn(reply);
    } else {
      this.#field.value ||= text;
      this.#field.select();
      await this.#refused(reply);
    }
    if (shownGame() === this) this.#keepDraft();
    this.update({ ...this.game, seconds_left: reply.type === "verdict" ? reply.seconds_left : 0 });
  }

  /** @param {ReplyOf<"verdict">} reply */
  #learn(reply) {
    const { guess, verdict, guesses, possible, ending } = reply;
    const news = [...(reply.missed ?? []), { guess, verdict }];
    this.game = { ...this.game, guesses, possible, ending, history: [...this.game.history.slice(0, guesses - news.length), ...news] };
    this.#note.say([reply.reread && words.game.reread(guess), reply.known && words.game.known[reply.known](guess)].filter(Boolean).join(" "));
  }

  /** A game that has ended elsewhere is shown as it ended. @param {Reply} reply */
  async #refused(reply) {
    if (shownGame() !== this) return announce(reply.message);
    this.#note.tell(reply);
    if (reply.type !== "error" || !["game-over", "stale", "round-done"].includes(reply.code)) return;
    const game = await insist({ do: "play", game: this.game.id });
    if (game.type === "game") this.game = game;
  }

  async #giveUp() {
    const { id, round, level, guesses, run } = this.game;
    if (!(await confirmed(round ? words.game.giveUpRound(round) : words.game.giveUpAlone(level, guesses, Boolean(run?.games.length))))) return;
    const reply = await insist({ do: "giveup", game: id });
    if (reply.type === "gave-up") this.game.ending = reply.ending;
    else await this.#refused(reply);
    this.update({ ...this.game, seconds_left: 0 });
  }

  #draw() {
    const { history, guesses, par, possible, ending, adversary } = this.game;
    const last = history.at(-1);
    fill(this.#count, make("span", guesses > par ? "over" : "", words.guesses(guesses)), make("span", "", words.par(par)), adversary && make("span", "", words.opponent.names.adversary));
    fill(this.#history, ...history.map(({ guess, verdict }) =>
      make("li", verdict, grouped(guess), make("span", "unseen", ` ${words.game.verdicts[verdict]}`))).reverse());
    const run = ending ? ending.run : this.game.run;
    fill(this.#run, run && runPanel(run, ending ? undefined : guesses));
    this.#form.toggleAttribute("data-waiting", Boolean(this.#sent));
    this.#range.hidden = !possible || Boolean(ending);
    if (possible) this.#drawRange(possible);
    if (ending) this.#end(ending);
    else if (this.#sent) this.#say("waiting", this.#sent, words.game.checking);
    else if (last) this.#say(last.verdict, words.game.verdicts[last.verdict], words.game.than(last.guess));
    else this.#say("first", words.game.first, adversary ? words.game.adversaryRule : words.game.randomRule);
  }

  /** @param {string} kind @param {string} headline @param {string} detail */
  #say(kind, headline, detail) {
    if (this.#answer.textContent === headline + detail) return;
    fill(this.#answer, make("div", `answer ${kind}`, make("div", "", make("b", "", headline), make("span", "", detail))));
  }

  /** @param {Range} possible */
  #drawRange(possible) {
    if (size(this.#window) > 100 && size(possible) * 40 < size(this.#window)) {
      const margin = size(possible);
      this.#window = { min: Math.max(possible.min - margin, this.game.min), max: Math.min(possible.max + margin, this.game.max) };
    }
    place(this.#band, this.#window, possible);
    fill(this.#caption, make("b", "", words.span(possible)), make("span", "faint", size(this.#window) < size(this.game) ? words.game.zoomed : words.game.possible));
  }

  /** @param {Ending} ending */
  #end(ending) {
    const { level, adversary, contest, guesses } = this.game;
    const won = ending.status === "solved";
    this.#form.hidden = true;
    this.clock.stop();
    this.#say(won ? "correct" : "unsolved", won ? words.game.won(ending.guesses) : words.game.unsolved[ending.status], words.game.ending(ending));
    if (won) this.#answer.firstElementChild?.append(confetti());
    if (ending.record) this.#run.before(make("p", "record", words.game.record(ending.record)));
    const again = () => act({ do: "play", args: [level, adversary ? "adversary" : "random"] });
    const review = guesses > 0 && button(words.review.button, () => act({ do: "review" }));
    fill(this.#actions, ...(contest ? [homeButton()] : [button(ending.run?.games.length ? words.ranked.next : words.game.again, again, "primary"), review, menuButton()]));
    this.#run.before(this.#actions);
    if (shownGame() !== this) return;
    closeDialog();
    settle();
  }
}
