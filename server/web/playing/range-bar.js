// The bar that shows which numbers a game has left.
import { bands, place } from "../shared/charts.js";
import { fill, make } from "../shared/dom.js";
import { rangeText } from "../shared/labels.js";
import { t } from "../shared/language.js";

/** @import {Game, Known, Range} from "../shared/protocol.js" */

/** @param {Range} range */
const size = (range) => range.max - range.min + 1;

export class RangeBar {
  #band = make("span", "possible");
  #track = make("div", "track", this.#band);
  #caption = make("div");
  /** The range that the bar spans. It closes in when the band gets too thin to see. */
  #window;
  element = make("div", "range", this.#track, this.#caption);

  /** @param {Range} whole */
  constructor(whole) {
    this.#window = whole;
  }

  /** @param {Game} game */
  draw(game) {
    const { possible } = game;
    this.element.hidden = !possible || Boolean(game.ending);
    if (!possible) return;
    if (size(this.#window) > 100 && size(possible) * 40 < size(this.#window)) {
      const margin = size(possible);
      this.#window = { min: Math.max(possible.min - margin, game.min), max: Math.min(possible.max + margin, game.max) };
    }
    if (game.lies) return this.#drawTwoShades({ ...game, possible });
    place(this.#band, this.#window, possible);
    const note = size(this.#window) < size(game) ? t("page.game.zoomed") : t("page.game.possible");
    fill(this.#caption, make("p", "spread", make("b", "", rangeText(possible)), make("span", "faint", note)));
  }

  /** @param {Known} known */
  #drawTwoShades(known) {
    /**
     * @param {string} shade
     * @param {string} label
     * @param {Range[]} [ranges]
     */
    const entry = (shade, label, ranges) =>
      ranges && make("span", "", make("i", shade), label, ": ", make("b", "", ranges.map(rangeText).join(", ")));
    fill(this.#track, ...bands(this.#window, known));
    fill(
      this.#caption,
      make(
        "p",
        "legend",
        entry("possible", t("page.liar.fits"), known.fits),
        entry("needs-lie", t("page.liar.needs_lie"), known.need_lie),
      ),
    );
  }
}
