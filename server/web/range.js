// Pictures of the shrinking range: of the game in progress, and of each guess in a review.
import { Clock } from "./clock.js";
import { fill, grouped, make, table } from "./dom.js";

/** @import {Game, Guess, Review, Span} from "./protocol.js" */

/** @param {Span} span */
const size = (span) => span.max - span.min + 1;

/** @param {Span} span */
const spell = (span) => (size(span) === 1 ? grouped(span.min) : `${grouped(span.min)} to ${grouped(span.max)}`);

/**
 * @param {HTMLElement} element
 * @param {Span} whole
 * @param {Span} part
 */
function place(element, whole, part) {
  element.style.setProperty("--from", `${Math.max((100 * (part.min - whole.min)) / size(whole), 0)}%`);
  element.style.setProperty("--width", `${(100 * size(part)) / size(whole)}%`);
  return element;
}

/** @type {Record<string, string>} */
const labels = { higher: "▲ go higher", lower: "▼ go lower", correct: "★ correct" };

/** GameView shows one game, and follows it guess by guess. */
export class GameView {
  #game;
  #band = make("span", "possible");
  #ends = make("div", "spread faint");
  #caption = make("p", "");
  #count = make("p", "faint");
  #history = make("ol", "history");
  /** The range that the bar spans. It closes in when the band gets too thin to see. */
  #window;

  /** @param {Game} game */
  constructor(game) {
    this.#game = game;
    this.#window = /** @type {Span} */ (game);
    const time = make("span", "clock");
    time.role = "timer";
    this.clock = new Clock(time);
    if (game.seconds_left) this.clock.run(game.seconds_left);
    const round = game.round ? `Round ${game.round}${game.practice ? " (practice)" : ""}: ` : "";
    const title = `${round}${game.level}, ${spell(game)}`;
    this.above = make("div", "", make("div", "spread", make("h2", "", title), time),
      game.possible && make("div", "", this.#caption, make("div", "track", this.#band), this.#ends));
    this.below = make("div", "", this.#count, this.#history);
    this.#draw(game.possible);
  }

  get guesses() {
    return this.#game.history.length;
  }

  get inContest() {
    return Boolean(this.#game.contest);
  }

  /** @param {Guess & {possible?: Span}} answer */
  add(answer) {
    this.#game.history.push(answer);
    this.#draw(answer.possible);
  }

  /** @param {Span} [possible] */
  #draw(possible) {
    const game = this.#game;
    fill(this.#count, `Guesses: ${this.guesses}. Par: ${game.par}.`);
    fill(this.#history, ...game.history.map(({ guess, verdict }) => make("li", verdict, `${grouped(guess)} ${labels[verdict]}`)));
    if (!possible) return;
    if (size(this.#window) > 100 && size(possible) * 40 < size(this.#window)) {
      const margin = size(possible);
      this.#window = { min: Math.max(possible.min - margin, game.min), max: Math.min(possible.max + margin, game.max) };
    }
    place(this.#band, this.#window, possible);
    fill(this.#caption, "Still possible: ", make("b", "", spell(possible)));
    const zoomed = size(this.#window) < size(game);
    fill(this.#ends, ...[grouped(this.#window.min), zoomed ? "zoomed in" : "", grouped(this.#window.max)].map((text) => make("span", "", text)));
  }
}

/** @param {Review} review */
export function reviewChart(review) {
  const rows = review.steps.map((step, i) => {
    const inside = step.window.min <= step.guess && step.guess <= step.window.max;
    const track = make("div", "track",
      place(make("span", "possible"), step.window, step.possible),
      place(make("span", "best"), step.window, step.best),
      inside && place(make("span", "mark"), step.window, { min: step.guess + 0.5, max: step.guess }));
    track.role = "img";
    track.title = track.ariaLabel = `Possible: ${spell(step.possible)}. Best: ${spell(step.best)}.`;
    const zoomed = i > 0 && size(step.window) < size(review.steps[i - 1].window);
    const cost = review.adversary ? (step.waste ? "lost" : "kept") : step.waste.toFixed(2);
    return {
      cells: [String(i + 1), grouped(step.guess), make("div", "", zoomed && make("span", "faint", "zoomed in"), track),
        make("span", step.waste > 0 ? "wasted" : "", cost)],
    };
  });
  return make("div", "review",
    table(review.title, ["#", "#Guess", "Still possible", review.adversary ? "#Par" : "#Waste"], rows),
    make("p", "faint", "Green: numbers still possible. Gold: the best guesses. The line: your guess."));
}
