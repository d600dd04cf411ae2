// How one screen leads to another. No screen imports the next one: play.js says which screen a reply gets.
import { sendUntilAnswered } from "../shared/connection.js";
import { button } from "../shared/controls.js";
import { announce, screenName, showScreen } from "../shared/frame.js";
import { t } from "../shared/language.js";
import { tab } from "../shared/memory.js";

/** @import {Child} from "../shared/dom.js" */
/** @import {Reply, Request} from "../shared/protocol.js" */

/**
 * @typedef {object} Screens
 * @property {(reply: Reply, steps: Request[]) => boolean} forReply
 * @property {() => void} home
 * @property {() => void} back is for the browser's Back, on a screen that leads on from home
 */

/** @type {Screens} */
let screens;

/** The screens that lead on from the menu or the lobby. They share one step in the browser's history. */
const innerScreens = ["game", "dinosaur", "review", "theory", "stats", "ranked", "race"];

/** @param {Screens} chosen */
export function setScreens(chosen) {
  screens = chosen;
  addEventListener("popstate", (event) => {
    if (event.state?.inner) return;
    if (innerScreens.includes(screenName())) screens.back();
    else history.back(); // the step was left over from an earlier screen
  });
}

/** Keeps the browser's next Back on this page. */
export function catchBack() {
  if (!history.state?.inner) history.pushState({ inner: true }, "");
}

/**
 * Shows the screen that a reply calls for, and reports whether it has one.
 * @param {Reply} reply
 * @param {Request[]} steps what led to it
 */
export const showScreenFor = (reply, steps) => screens.forReply(reply, steps);

/** Shows the lobby of the player's contest, or the menu if they are in none. */
export const showHome = () => screens.home();

/**
 * Shows a screen, and notes the requests that lead back to it after a reload or a lost connection.
 * @param {string} screen
 * @param {Request[]} steps
 * @param {...Child} children
 */
export function enterScreen(screen, steps, ...children) {
  tab.update({ screen, steps });
  if (innerScreens.includes(screen)) catchBack();
  showScreen(screen, ...children);
}

/**
 * Sends a request that is harmless to repeat, and shows what comes of it.
 * @param {Request} request
 */
export async function sendAndShow(request) {
  const reply = await sendUntilAnswered(request);
  if (reply.type === "error") announce(reply.message);
  else showScreenFor(reply, [request]);
}

export const menuButton = () => button(t("page.menu.back"), () => sendAndShow({ do: "menu" }));
