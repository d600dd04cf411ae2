// A puzzle's picture above its game, with a line that says how things stand.
import { make, setText } from "../shared/dom.js";
import { sentences, t } from "../shared/language.js";
import { pose, puzzlePicture } from "./pictures.js";

/** @import {Ending, Game} from "../shared/protocol.js" */

/** @param {Ending} ending */
const lastWords = ({ status, why = "" }) => (status === "out of eggs" ? t("puzzle.eggs.splat") : why);

export class Stage {
  #picture;
  #caption = make("p", { role: "status" });

  /** @param {Game} game */
  constructor(game) {
    this.#picture = puzzlePicture(game);
    this.element = make("div", `stage ${game.puzzle}`, this.#picture, this.#caption);
  }

  /**
   * @param {Game} game
   * @param {boolean} cracked whether the last guess broke an egg
   */
  draw(game, cracked) {
    const caption = game.eggs ? this.#poseEggs(game) : this.#poseLiar(game);
    this.element.classList.toggle("ended", Boolean(game.ending));
    const text = game.ending ? lastWords(game.ending) : sentences(cracked && t("puzzle.eggs.crack"), caption);
    setText(this.#caption, text);
  }

  /** @param {Game} game */
  #poseEggs({ eggs = 0, eggs_left: count = 0, ending }) {
    let unbroken = count === 1 ? "nervous" : "whole";
    if (ending) unbroken = ending.status === "solved" ? "hatched" : "whole";
    pose(this.#picture, (egg) => (egg < eggs - count ? "broken" : unbroken));
    return count === eggs ? t("page.eggs.whole") : t("puzzle.eggs.left", { count });
  }

  /** @param {Game} game */
  #poseLiar({ fits, need_lie: needLie, ending }) {
    const caught = ending ? Boolean(ending.lie) : Boolean(needLie && !fits);
    pose(this.#picture, () => (caught ? "caught" : "sly"));
    return caught ? t("page.liar.caught") : t("page.liar.sly");
  }
}
