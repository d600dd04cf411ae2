import { setText } from "./dom.js";

const lowSeconds = 30;

/** Clock counts down from what the server said, so this computer's date does not matter. */
export class Clock {
  #element;
  /** @type {number | undefined} */
  #ticker;

  /** @param {HTMLElement} element */
  constructor(element) {
    this.#element = element;
  }

  /** @param {number} secondsLeft */
  run(secondsLeft) {
    const deadline = Date.now() + secondsLeft * 1000;
    const tick = () => {
      const left = Math.max(Math.ceil((deadline - Date.now()) / 1000), 0);
      setText(this.#element, `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`);
      this.#element.classList.toggle("low", left < lowSeconds);
    };
    clearInterval(this.#ticker);
    this.#ticker = setInterval(tick, 200);
    tick();
  }

  stop(text = "") {
    clearInterval(this.#ticker);
    setText(this.#element, text);
    this.#element.classList.remove("low");
  }
}
