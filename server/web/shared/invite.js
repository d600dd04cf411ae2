// How to get in, for the host's console and for screens that a whole room looks at.
import { make, svg } from "./dom.js";
import { t } from "./language.js";

/** @import {Join} from "./protocol.js" */

/** @param {string[]} rows of 0 and 1 */
function qrCode(rows) {
  const margin = 3;
  const side = rows.length + 2 * margin;
  const squares = rows.flatMap((row, y) =>
    [...row].map((bit, x) => (bit === "1" ? `M${x + margin} ${y + margin}h1v1h-1z` : "")),
  );
  return svg(
    "svg",
    { class: "qr", viewBox: `0 0 ${side} ${side}`, role: "img", "aria-label": t("page.invite.qr") },
    svg("path", { d: squares.join("") }),
  );
}

/**
 * An address breaks only between its parts, so never inside the code.
 * @param {string} url
 */
function address(url) {
  const pieces = url.replace(/^http:\/\//, "").match(/[^./-]*[./-]*/g) ?? [];
  return make("b", "address", ...pieces.map((piece) => make("span", "", piece)));
}

/**
 * The students of a class need only their cards.
 * @param {Join} join
 * @param {{code: string, cards?: boolean}} [contest]
 */
export function invitation({ url, ssh, telnet, qr }, contest) {
  const code = contest?.cards ? undefined : contest?.code;
  const terminal = ssh ?? telnet;
  /**
   * @param {string} label
   * @param {...(Node | string | undefined)} value
   */
  const way = (label, ...value) => make("p", "", make("span", "faint", label), ...value);
  return make(
    "div",
    "invite",
    qr && qrCode(qr),
    code && make("p", "join-code", make("span", "faint", t("page.invite.code")), make("b", "", code)),
    contest?.cards && make("p", "join-code by-card", make("b", "", t("page.invite.card"))),
    make(
      "div",
      "ways",
      url && way(t("page.invite.browser"), address(url)),
      terminal &&
        way(
          t("page.invite.terminal"),
          make("span", "commands", make("code", "", terminal), code && make("code", "", `join ${code}`)),
        ),
    ),
  );
}
