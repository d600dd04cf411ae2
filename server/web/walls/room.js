// A screen for a whole room. For a class's names it signs in as the browser's player, but it has no account
// to open, and takes none of their personal news.
import { connect, reconnect, send } from "../shared/connection.js";
import { player, playerKey } from "../shared/memory.js";
import { isWithheld, withhold } from "../shared/secure.js";

/** @import {Reply, Request} from "../shared/protocol.js" */

/**
 * @param {() => unknown} watch runs on every new connection
 * @param {(view: Reply) => unknown} show
 */
export function connectForRoom(watch, show) {
  connect(watch, (push) => {
    if (["contest", "boards", "deleted"].includes(push.type)) show(push);
  });
  addEventListener("storage", (event) => {
    if (event.key === playerKey || !event.key) reconnect();
  });
}

/**
 * Watching comes before signing in, which tells the server to keep the player's own news for another screen.
 * @param {Request} request
 */
export async function watchForRoom(request) {
  const reply = await send(request);
  const kept = player.get();
  if (!reply || !("outsider" in reply) || !kept || isWithheld(kept)) return reply;
  const signedIn = await send({ do: "login", args: [kept.name, kept.code] });
  const refusal = signedIn?.type === "error" && signedIn.code;
  if (refusal === "not-secure") withhold(kept);
  return refusal === "unavailable" ? signedIn : send(request);
}
