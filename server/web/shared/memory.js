// What outlasts a reload. A browser may refuse to store anything; then it lasts as long as the page.

/** @import {Cards, Request} from "./protocol.js" */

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

  /** Whether the value would outlast a reload. */
  get lasts() {
    return this.#value === undefined;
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

/**
 * @typedef {object} KeptPlayer
 * @property {string} name
 * @property {string} code
 * @property {boolean} noted whether the player has another copy of the code
 * @property {"school" | "secure"} [needs] the least connection that the code may be sent on
 */

/** @type {Slot<KeptPlayer>} */
export const player = new Slot(() => localStorage, playerKey);

/**
 * The language that this tab's address once named. It is never kept with a player.
 * @type {Slot<string>}
 */
export const addressLanguage = new Slot(() => sessionStorage, "highlow.language");

/**
 * The language that was picked in this tab, until the server has kept it with a player.
 * @type {Slot<string>}
 */
export const pickedLanguage = new Slot(() => sessionStorage, "highlow.picked-language");

/**
 * The language that the server keeps for the player, so that the page can start in it.
 * @type {Slot<string>}
 */
export const playerLanguage = new Slot(() => localStorage, "highlow.player-language");

/**
 * The name last asked for, with the secret that gets its code again if the reply was lost.
 * @type {Slot<{name: string, token: string}>}
 */
export const claim = new Slot(() => localStorage, "highlow.claim");

/**
 * Where this tab is.
 * @typedef {object} TabState
 * @property {string} [owner] the player whom all this belongs to
 * @property {string} [screen]
 * @property {Request[]} [steps] the requests that lead back to the screen
 * @property {{game: string, guesses: number, text: string}} [draft] a guess that is typed, and has no answer yet
 * @property {string} [homeworkGame] the game that was last begun as homework
 * @property {string} [contest] the code of the one that the player was in, when this tab last looked
 * @property {string} [stage] how far that had come
 * @property {Record<string, Cards | undefined>} [cards] by class, until the teacher is done with them
 * @property {{code: string, text: string}} [list] a class list that is not added yet
 */

/** @type {Slot<TabState>} */
const place = new Slot(() => sessionStorage, "highlow.tab");

export const tab = {
  /** @returns {TabState} */
  get: () => place.get() ?? {},
  /** @param {TabState} change */
  update: (change) => place.set({ ...place.get(), ...change }),
  clear: () => place.set(undefined),
};
