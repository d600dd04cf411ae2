// A game on screen, from its first guess to its ending.
import { confetti } from "../shared/charts.js";
import { Clock } from "../shared/clock.js";
import { sendUntilAnswered } from "../shared/connection.js";
import {
  button,
  closeDialog,
  confirmed,
  ignorePressesBriefly,
  input,
  linkButton,
  Outcome,
  submit,
} from "../shared/controls.js";
import { fill, make, redraw, row, spread, stack } from "../shared/dom.js";
import { announce } from "../shared/frame.js";
import { rangeText, verdictName } from "../shared/labels.js";
import { grouped, sentences, t } from "../shared/language.js";
import { tab } from "../shared/memory.js";
import { endingDetail, endingHeadline, gameTitle, giveUpQuestion, guessNote, recordText } from "./game-text.js";
import { homeworkButton, homeworkNotes } from "./homework.js";
import { enterScreen, menuButton, sendAndShow } from "./navigation.js";
import { raceAgainButton, raceLanes } from "./race.js";
import { RangeBar } from "./range-bar.js";
import { runPanel } from "./ranked.js";
import { homeButton } from "./seat.js";
import { sharing } from "./share.js";
import { Stage } from "./stage.js";

/** @import {ReplyOf} from "../shared/connection.js" */
/** @import {Answer, Ending, Game, Reply} from "../shared/protocol.js" */

/** @type {GameView | undefined} */
let view;

export const shownGame = () => (view?.element.isConnected ? view : undefined);

/**
 * The game that is on show already keeps its field, with the focus and what is typed there.
 * @param {Game} game
 */
export function showGame(game) {
  // The server forgets with the connection why a game was begun.
  if (game.for_homework) tab.update({ homeworkGame: game.id });
  const shown = shownGame()?.game;
  const reopened = shown?.ending && !game.ending; // as when a seat is handed over
  if (view && shown?.id === game.id && !reopened) {
    view.update(game);
  } else {
    view?.clock.stop();
    view = new GameView(game);
    enterScreen("game", [{ do: "play", game: game.id, contest: game.contest }], view.element);
  }
  view.resumeRunClock();
}

// With the keypad up, the clock and the last answer must stay in view above the field.
window.visualViewport?.addEventListener("resize", () => shownGame()?.keepInView());

/**
 * @param {Answer} answer
 * @param {boolean} wasLie
 */
const historyItem = ({ guess, verdict }, wasLie) =>
  make(
    "li",
    wasLie ? `${verdict} lie` : verdict,
    grouped(guess),
    make("span", "unseen", ` ${verdictName(verdict)}`),
    wasLie && ` ${t("puzzle.liar.lie")}`,
  );

class GameView {
  clock = new Clock();
  #field = input({
    inputmode: "numeric",
    enterkeyhint: "send",
    maxlength: 40,
    required: false,
    "data-focus": true,
    "aria-label": t("page.game.your_guess"),
  });
  #answer = make("div", { role: "status" });
  #note = new Outcome();
  #stage;
  #range;
  #rule = make("p", "faint advice");
  #homework = stack();
  #run = make("div");
  #count = make("p", "count");
  #history = make("ol", "history");
  #actions = row();
  #form;
  /** The guess that awaits its answer. */
  #sent = "";
  #cracked = false;

  /** @param {Game} game */
  constructor(game) {
    this.game = game;
    this.#stage = game.puzzle ? new Stage(game) : undefined;
    this.#range = new RangeBar(game);
    const send = submit(t("page.game.guess"));
    this.#form = make("form", "row", this.#field, send);
    const title = gameTitle(game);
    const factor = game.time_factor;
    const extraTime = factor !== undefined && make("small", "faint extra-time", t("time.note", { factor }));
    this.element = make(
      "section",
      "pane game",
      spread(make("h2", "", title, " ", make("small", "", rangeText(game))), extraTime, this.clock.element),
      this.#stage?.element,
      this.#answer,
      this.#range.element,
      this.#form,
      this.#note.element,
      this.#homework,
      this.#run,
      this.#count,
      this.#history,
      game.in_race && raceLanes(),
      this.#rule,
      this.#actions,
    );

    const draft = tab.get().draft;
    if (draft?.game === game.id && draft.guesses === game.guesses) this.#field.value = draft.text;
    this.#field.addEventListener("input", () => this.#keepDraft());
    // A button that took the focus would close a phone's keypad.
    send.addEventListener("mousedown", (event) => event.preventDefault());
    this.#form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#guess();
    });
    fill(
      this.#actions,
      !game.contest && menuButton(),
      button(t("page.game.give_up"), () => this.#giveUp(), "quiet"),
    );
    this.update(game);
  }

  /** Whether this is an unfinished game outside any contest. */
  get alone() {
    return !this.game.contest && !this.game.ending;
  }

  get #isHomework() {
    return tab.get().homeworkGame === this.game.id;
  }

  /** Homework is part of a ranked run too, but says nothing of it. */
  get #shownRun() {
    const { ending, run } = this.game;
    if (this.#isHomework) return undefined;
    return ending ? ending.run : run;
  }

  /** @param {Game} game */
  update(game) {
    const ended = this.#form.hidden;
    this.game = game;
    if (game.seconds_left) this.clock.run(game.seconds_left);
    if (!ended) this.#draw();
  }

  /** @param {ReplyOf<"more-time" | "less-time">} news */
  resetClock(news) {
    if (news.contest !== this.game.contest || news.round !== this.game.round) return;
    this.clock.run(news.seconds_left);
    this.#note.say(news.type === "less-time" ? t("page.game.less_time") : t("page.game.more_time"));
  }

  /** A ranked game's clock has run since its first guess, wherever that was made. */
  resumeRunClock() {
    const run = this.#shownRun;
    if (run && this.game.guesses > 0 && !this.game.ending) this.clock.countUp(run.seconds + (run.game_seconds ?? 0));
  }

  keepInView() {
    if (document.activeElement === this.#field && (window.visualViewport?.height ?? innerHeight) < 480) {
      this.element.scrollIntoView();
    }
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
    const reply = await sendUntilAnswered({ say: text, game: this.game.id, guesses: this.game.guesses });
    this.#sent = "";
    if (reply.type === "verdict") {
      // The same guess, typed again while its answer was slow, is not a second guess.
      if (this.#field.value.trim() === text) this.#field.value = "";
      if (this.#shownRun && reply.guesses === 1) this.clock.countUp(this.#shownRun.seconds);
      this.#addVerdict(reply);
    } else {
      this.#field.value ||= text;
      this.#field.select();
      await this.#refused(reply);
    }
    if (shownGame() === this) this.#keepDraft();
    this.update({ ...this.game, seconds_left: reply.type === "verdict" ? reply.seconds_left : 0 });
  }

  /** @param {ReplyOf<"verdict">} reply */
  #addVerdict(reply) {
    const { guess, verdict, guesses, possible, fits, need_lie, eggs, ending } = reply;
    const news = [...(reply.missed ?? []), { guess, verdict }];
    this.game = {
      ...this.game,
      guesses,
      possible,
      fits,
      need_lie,
      eggs_left: eggs,
      ending,
      history: [...this.game.history.slice(0, guesses - news.length), ...news],
    };
    this.#cracked = Boolean(reply.cracked);
    this.#note.say(guessNote(reply));
  }

  /**
   * A game that has ended elsewhere is shown as it ended.
   * @param {Reply} reply
   */
  async #refused(reply) {
    if (shownGame() !== this) return announce(reply.message);
    this.#note.showReply(reply);
    if (reply.type !== "error" || !["game-over", "stale", "round-done"].includes(reply.code)) return;
    const game = await sendUntilAnswered({ do: "play", game: this.game.id });
    if (game.type === "game") this.game = game;
  }

  async #giveUp() {
    const { id } = this.game;
    if (!(await confirmed(giveUpQuestion({ ...this.game, run: this.#shownRun })))) return;
    const reply = await sendUntilAnswered({ do: "giveup", game: id });
    if (reply.type === "gave-up") this.game.ending = reply.ending;
    else await this.#refused(reply);
    this.update({ ...this.game, seconds_left: 0 });
  }

  #draw() {
    const { history, guesses, par, rule = [], ending, adversary } = this.game;
    const last = history.at(-1);
    fill(
      this.#count,
      make("span", guesses > par ? "over" : "", t("common.guesses", { count: guesses })),
      make("span", "", t("page.par", { par })),
      adversary && !this.game.puzzle && make("span", "", t("page.opponent.adversary")),
    );
    fill(this.#history, ...history.map((answer, i) => historyItem(answer, ending?.lie === i + 1)).reverse());
    const about = ending ?? this.game;
    const homework = [about.homework, about.not_homework, Boolean(ending)];
    redraw(this.#homework, homework, () => homeworkNotes(about, Boolean(ending)));
    const run = this.#shownRun;
    fill(this.#run, run && runPanel(run, ending ? undefined : guesses));
    this.#form.toggleAttribute("data-waiting", Boolean(this.#sent));
    this.#stage?.draw(this.game, this.#cracked);
    this.#range.draw(this.game);
    fill(this.#rule, last && !ending && sentences(...rule));
    if (ending) {
      this.#end(ending);
    } else if (this.#sent) {
      this.#say("waiting", this.#sent, t("page.game.checking"));
    } else if (last) {
      const key = last.verdict === "higher" ? "page.game.higher_than" : "page.game.lower_than";
      const [headline, ...rest] = t(key, { guess: last.guess }).split("\n");
      this.#say(last.verdict, headline, rest.join(" "));
    } else if (rule.length > 0) {
      this.#say("first", rule[0], sentences(rule[1], this.game.date && t("page.daily.one_try")));
    } else {
      this.#say("first", t("page.game.first"), adversary ? t("page.game.adversary_rule") : t("page.game.random_rule"));
    }
  }

  /**
   * @param {string} kind
   * @param {string} headline
   * @param {string} detail
   */
  #say(kind, headline, detail) {
    if (this.#answer.textContent === headline + detail) return;
    fill(
      this.#answer,
      make("div", `answer ${kind}`, make("div", "", make("b", "", headline), make("span", "", detail))),
    );
  }

  /** @param {Ending} ending */
  #end(ending) {
    const { id, contest, level, guesses } = this.game;
    const won = ending.status === "solved";
    this.#form.hidden = true;
    this.clock.stop();
    this.#say(won ? "correct" : "unsolved", endingHeadline(ending), endingDetail(ending));
    if (won) this.#answer.firstElementChild?.append(confetti());
    const { record } = ending;
    if (record && !this.#isHomework && !ending.daily) this.#run.before(make("p", "record", recordText(record)));
    if (ending.daily) this.#run.before(sharing(ending.daily));
    const review = guesses > 0 && button(t("page.review.button"), () => sendAndShow({ do: "review", game: id }));
    const address = `/top?level=${level}${record?.today ? "&period=today" : ""}`;
    const scored = ending.run ? ending.run.games.length === ending.run.length : won || ending.daily;
    const board = scored && !this.#isHomework && linkButton(t("page.bar.top"), address);
    if (ending.in_race) fill(this.#actions, raceAgainButton(level), menuButton());
    else if (contest) fill(this.#actions, homeButton());
    else fill(this.#actions, this.#againButton(ending), review, board, menuButton());
    this.#run.before(this.#actions);
    if (shownGame() !== this) return;
    closeDialog();
    ignorePressesBriefly();
  }

  /**
   * Homework is offered again only where that could raise its mark, and the daily puzzle never.
   * @param {Ending} ending
   */
  #againButton(ending) {
    if (ending.daily) return undefined;
    if (this.#isHomework) {
      const work = ending.homework?.find((other) => other.can_improve);
      return work && homeworkButton(t("page.homework.improve"), work, "primary");
    }
    const { level, adversary } = this.game;
    const again = () => sendAndShow({ do: "play", args: [level, adversary ? "adversary" : "random"] });
    return button(ending.run?.games.length ? t("page.ranked.next") : t("page.game.again"), again, "primary");
  }
}
