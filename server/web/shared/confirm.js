// The server says what a command would lose, and then does what it said and no more.
import { send } from "./connection.js";
import { confirmed } from "./controls.js";

/** @import {Reply, Request} from "./protocol.js" */

/**
 * The page's part of a question: its title, and the label of the button that agrees.
 * @typedef {{title: string, yes: string}} Labels
 */

/**
 * Sends a request, and asks first if anything would be lost.
 * @param {Request} request
 * @param {Labels} labels
 * @returns {Promise<Reply | undefined | null>} undefined if the reply was lost, and null if the answer was no
 */
export async function sendAfterAsking(request, labels) {
  const reply = await send({ ...request, ask: true });
  if (reply?.type !== "confirm") return reply;
  const agreed = await confirmed({ ...labels, text: reply.message ?? "" });
  return agreed ? send({ agree: reply.offer }) : null;
}
