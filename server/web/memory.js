// What outlasts a reload. A browser may refuse to store anything; then it lasts as long as the page.

/** @template T */
class Slot {
  /** @type {T | undefined} what the browser refused to store */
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
  }

  /**
   * Reads afresh, since another tab may have written.
   * @returns {T | undefined}
   */
  get() {
    try {
      return this.#value ?? JSON.parse(this.#storage().getItem(this.#key) ?? "null") ?? undefined;
    } catch {
      return undefined;
    }
  }

  /**
   * Writes only a change: another tab's write may not show here yet, and must not be undone.
   * @param {T | undefined} value
   */
  set(value) {
    if (JSON.stringify(value) === JSON.stringify(this.get())) return;
    this.#value = undefined;
    try {
      if (value === undefined) this.#storage().removeItem(this.#key);
      else this.#storage().setItem(this.#key, JSON.stringify(value));
    } catch {
      this.#value = value;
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
