// What surrounds every page: its address, the bar, the news, and the one screen on show.
import { button, closeDialog, ignorePressesBriefly } from "./controls.js";
import { byId, fill, make } from "./dom.js";
import { t } from "./language.js";
import { languageSwitch } from "./language-switch.js";
import { tab } from "./memory.js";

/** @import {Child} from "./dom.js" */
/** @import {Welcome} from "./protocol.js" */

const newsTime = 9000;
let newsTimer = 0;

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
 * Shows news above everything, wherever the page is scrolled to. News with an action stays until it is dismissed.
 * @param {string} [text] none takes the news away
 * @param {HTMLElement} [action]
 */
export function announce(text, action) {
  clearTimeout(newsTimer);
  if (!text) return fill(byId("news"));
  const dismiss = button("×", () => announce(), "dismiss");
  dismiss.setAttribute("aria-label", t("page.close"));
  action?.addEventListener("click", () => announce());
  fill(byId("news"), make("div", "", make("p", "", text), action, dismiss));
  ignorePressesBriefly();
  if (!action) newsTimer = setTimeout(() => announce(), newsTime);
}
