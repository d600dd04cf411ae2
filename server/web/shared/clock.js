import { make, setText } from "./dom.js";
import { minutes } from "./language.js";
import { lowSeconds } from "./protocol.js";

/** Clock counts down from what the server said, so this computer's date does not matter. */
export class Clock {
  element = make("span", { class: "clock", role: "timer" });
  #ticker = 0;

  /** @param {number} secondsLeft */
  run(secondsLeft) {
    const deadline = Date.now() + secondsLeft * 1000;
    this.#keep(() => {
      const left = Math.max(Math.ceil((deadline - Date.now()) / 1000), 0);
      setText(this.element, minutes(left));
      this.element.classList.toggle("low", left < lowSeconds);
      if (left === 0) clearInterval(this.#ticker);
    });
  }

  /** @param {number} seconds so far */
  countUp(seconds) {
    const start = Date.now() - seconds * 1000;
    this.#keep(() => setText(this.element, minutes((Date.now() - start) / 1000)));
  }

  /** @param {() => void} tick */
  #keep(tick) {
    clearInterval(this.#ticker);
    this.#ticker = setInterval(tick, 200);
    tick();
  }

  stop() {
    clearInterval(this.#ticker);
    setText(this.element, "");
  }
}
