// What surrounds every page: its address, the bar, the news, and the one screen on show.
import { button, closeDialog, ignorePressesBriefly } from "./controls.js";
import { byId, fill, make } from "./dom.js";
import { t } from "./language.js";
import { languageSwitch } from "./language-switch.js";
import { tab } from "./memory.js";

/** @import {Child} from "./dom.js" */
/** @import {Welcome} from "./protocol.js" */

const newsTime = 9000;
/** Further notices wait their turn, so that they never cover a phone's screen. */
const noticesShown = 2;
/** @type {{text: string, element: HTMLElement, stays: boolean, timer?: number}[]} */
let notices = [];

/**
 * A contest's code as typed or pasted, perhaps with the word or the address before it.
 * @param {string} text
 */
export const plainCode = (text) =>
  text
    .normalize("NFKC")
    .replace(/^.*join[\s/]+/i, "")
    .replace(/[^\p{L}\p{N}]/gu, "")
    .toUpperCase();

/** The address as /page/code. */
export function route() {
  const [, page = "", code = ""] = location.pathname.replace(/%[0-9a-f]{2}/gi, " ").split("/");
  return { page: page.toLowerCase(), code: plainCode(code) };
}

/**
 * Changes the address, without a step for the Back button.
 * @param {string} path
 */
export const setAddress = (path) => history.replaceState(history.state, "", path);

export const icon = () => make("img", { src: new URL("../icon.svg", import.meta.url).href, alt: true });

export const logo = () => make("span", "logo", icon(), t("page.product"));

/**
 * @param {Welcome} [player]
 * @param {Child} [account]
 */
export function showBar(player, account) {
  const links = [
    ["/", t("page.bar.play")],
    ["/top", t("page.bar.top")],
  ];
  if (!player || player.may_host || player.hosting) links.push(["/host", t("page.bar.host")]);
  if ((player?.may_host && !player.class) || player?.teaches) links.push(["/class", t("page.bar.classes")]);
  if (player?.moderator) links.push(["/mod", t("page.bar.mod")]);
  const here = `/${route().page.replace("join", "")}`;
  const [play, ...others] = links.map(([href, label]) =>
    make("a", { href, "aria-current": href === here && "page" }, label),
  );
  // Without this, the playing page would return to the screen that the tab left.
  play.addEventListener("click", () => tab.update({ screen: "menu", steps: [] }));
  fill(byId("bar"), make("h1", "", logo()), make("nav", "", play, ...others), languageSwitch(), account);
}

/** The name of the screen on show. */
export const screenName = () => document.body.dataset.screen ?? "";

/**
 * Replaces the screen. The focus goes to a field marked data-focus, and never to a button, which a late Enter would
 * press.
 * @param {string} name
 * @param {...Child} children
 */
export function showScreen(name, ...children) {
  const screen = byId("screen");
  document.body.dataset.screen = name;
  closeDialog();
  fill(screen, ...children);
  ignorePressesBriefly();
  scrollTo(0, 0);
  const wanted = screen.querySelector("[data-focus]");
  (wanted instanceof HTMLElement ? wanted : screen).focus({ preventScroll: true });
}

/**
 * Queues a notice, to be shown above everything, wherever the page is scrolled to.
 * @param {string} [text]
 */
export const announce = (text) => queue(text, false);

/**
 * Announces where things stand. That stays until it is dismissed, or another takes its place.
 * @param {string} [text] none only takes the last one away
 * @param {HTMLElement} [action]
 */
export function announceState(text, action) {
  notices = notices.filter((notice) => !notice.stays);
  queue(text, true, action);
}

/**
 * @param {string | undefined} text
 * @param {boolean} stays
 * @param {HTMLElement} [action]
 */
function queue(text, stays, action) {
  if (text && !notices.some((notice) => notice.text === text)) {
    const dismiss = button("×", () => drop(element), "dismiss");
    dismiss.setAttribute("aria-label", t("page.close"));
    action?.addEventListener("click", () => drop(element));
    const element = make("div", "", make("p", "", text), action, dismiss);
    notices.push({ text, element, stays });
  }
  showNotices();
}

/** @param {HTMLElement} element */
function drop(element) {
  notices = notices.filter((notice) => notice.element !== element);
  showNotices();
}

/** A notice's time runs only from when it can be seen. */
function showNotices() {
  const box = byId("news");
  const shown = notices.slice(0, noticesShown);
  const gone = [...box.children].filter((child) => !shown.some(({ element }) => element === child));
  const added = shown.map(({ element }) => element).filter((element) => !element.isConnected);
  for (const element of gone) element.remove();
  box.append(...added);
  if (gone.length + added.length > 0) ignorePressesBriefly(box);
  for (const notice of shown) {
    if (!notice.stays && !document.hidden) notice.timer ??= setTimeout(() => drop(notice.element), newsTime);
  }
}

document.addEventListener("visibilitychange", showNotices);
