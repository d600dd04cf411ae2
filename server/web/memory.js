// What outlasts a reload. A browser may refuse to store anything; then it lasts as long as the page.

/** @template T */
class Slot {
  /** @type {T | undefined} */
  #value;
  #storage;
  #key;

  /**
   * @param {() => Storage} storage
   * @param {string} key
   */
  constructor(storage, key) {
    this.#storage = storage;
    this.#key = key;
    try {
      this.#value = JSON.parse(storage().getItem(key) ?? "null") ?? undefined;
    } catch {
      this.#value = undefined;
    }
  }

  get() {
    return this.#value;
  }

  /** @param {T | undefined} value */
  set(value) {
    this.#value = value;
    try {
      if (value === undefined) this.#storage().removeItem(this.#key);
      else this.#storage().setItem(this.#key, JSON.stringify(value));
    } catch {
      // #value serves.
    }
  }
}

export const playerKey = "highlow.player";

/** @type {Slot<{name: string, code: string, noted: boolean}>} */
export const player = new Slot(() => localStorage, playerKey);

/**
 * The lines that lead back into this tab's solo game.
 * @type {Slot<string[]>}
 */
export const wayBack = new Slot(() => sessionStorage, "highlow.game");
