// The way from a plain page to the secure one, for those whose code must not be readable on the network.
import { insecure } from "./connection.js";
import { button, linkButton } from "./controls.js";
import { faintLine, make, pane, stack } from "./dom.js";
import { route, showScreen } from "./frame.js";
import { t } from "./language.js";
import { player } from "./memory.js";

/** @import {Child} from "./dom.js" */
/** @import {KeptPlayer} from "./memory.js" */

/** Whether a card may sign in on this connection. */
export const takesCards = () => !insecure || insecure.cards;

/** Whether this is a page for teachers or moderators, on a connection where they cannot sign in. */
export const pageMustBeSecure = () => Boolean(insecure) && ["class", "mod"].includes(route().page);

/**
 * Whether a kept code is known not to work on this connection, and so must not be sent.
 * @param {KeptPlayer} kept
 */
export const isWithheld = ({ needs }) => (needs === "secure" ? Boolean(insecure) : needs === "school" && !takesCards());

/**
 * Keeps a code that was refused on this connection from being sent on its like again.
 * @param {KeptPlayer} kept
 */
export const withhold = (kept) => player.set({ ...kept, needs: takesCards() ? "secure" : "school" });

const whoMustGo = () => (takesCards() ? t("page.secure.for_teachers") : t("page.secure.for_cards"));

/** Stands before a field that somebody might type such a code into. */
export const secureReminder = () =>
  insecure &&
  make(
    "div",
    "caution stack",
    make("p", "", takesCards() ? t("page.secure.ask_teacher") : t("page.secure.ask_card")),
    button(t("page.secure.sign_in"), () => showSecureWay()),
  );

/**
 * The secure page has the same path. It is another origin to the browser, which keeps no player across the two.
 * @param {...Child} aboutPlayer what the player who is kept here needs to take along
 */
export function showSecureWay(...aboutPlayer) {
  const { url, ssh, warning } = insecure ?? {};
  showScreen(
    "secure",
    pane(
      t("page.secure.title"),
      make("p", "", whoMustGo()),
      ...aboutPlayer,
      warning && aboutWarning(),
      url && linkButton(t("page.secure.go"), url + location.pathname + location.search, "primary"),
      ssh && faintLine(t("page.secure.terminal"), make("br"), make("code", "", ssh)),
    ),
    button(t("page.back"), () => (pageMustBeSecure() ? location.assign("/") : location.reload()), "plain"),
  );
}

const aboutWarning = () =>
  make(
    "div",
    "caution",
    stack(
      make("b", "", t("page.secure.warning_title")),
      make("p", "", t("page.secure.warning_means")),
      make("p", "", t("page.secure.warning_steps")),
      make(
        "details",
        "",
        make("summary", "", t("page.secure.check_title")),
        make("p", "", t("page.secure.check_steps")),
      ),
    ),
  );
