import { button, byId, fill } from "./dom.js";

/** @import {Reply} from "./protocol.js" */

const replyPatience = 12_000;
const pulseInterval = 15_000;
const longestRetry = 3_000;

/** Link is the connection to the server. It says when it is lost, and comes back by itself. */
export class Link {
  /** @type {WebSocket | undefined} */
  #socket;
  /** @type {((reply: Reply | undefined) => void)[]} */
  #waiting = [];
  #failures = 0;
  /** Why the server ended the session, if it should stay ended. */
  #farewell = "";
  #handlers;

  /**
   * @param {object} handlers
   * @param {() => unknown} handlers.opened runs on every new connection, which starts signed out
   * @param {(push: Reply) => unknown} handlers.pushed
   * @param {() => boolean} handlers.expectsNews says whether a silent loss would go unnoticed
   */
  constructor(handlers) {
    this.#handlers = handlers;
    this.#connect();
    addEventListener("offline", () => this.#lose());
    setInterval(() => handlers.expectsNews() && this.send("json"), pulseInterval);
  }

  /**
   * Sends a line. There is no reply if the connection is lost, and the line is never sent again.
   * @param {string} line
   * @returns {Promise<Reply | undefined>}
   */
  async send(line) {
    line = line.replace(/\p{Cc}/gu, " ").trim();
    if (!line || this.#socket?.readyState !== WebSocket.OPEN) return undefined;
    this.#socket.send(line);
    return this.#nextReply();
  }

  /** @returns {Promise<Reply | undefined>} */
  #nextReply() {
    return new Promise((resolve) => {
      const overdue = setTimeout(() => this.#lose(), replyPatience);
      this.#waiting.push((reply) => {
        clearTimeout(overdue);
        resolve(reply);
      });
    });
  }

  async #connect() {
    this.#farewell = "";
    const socket = new WebSocket(location.origin.replace(/^http/, "ws") + "/ws");
    this.#socket = socket;
    socket.onclose = () => this.#lose();
    socket.onmessage = (event) => this.#receive(event.data);
    if (await this.#nextReply()) {
      this.#failures = 0;
      fill(byId("connection"));
      this.#handlers.opened();
    }
  }

  /** @param {string} message */
  #receive(message) {
    if (!message.startsWith("{")) return;
    const /** @type {Reply} */ reply = JSON.parse(message);
    if (reply.type === "bye" && (reply.code === "idle" || reply.code === "quit")) this.#farewell = reply.text;
    if (!reply.push) this.#waiting.shift()?.(reply);
    else if (reply.type !== "bye") this.#handlers.pushed(reply);
  }

  #lose() {
    const socket = this.#socket;
    if (!socket) return;
    this.#socket = undefined;
    socket.onclose = socket.onmessage = null;
    socket.close();
    for (const resolve of this.#waiting.splice(0)) resolve(undefined);
    if (this.#farewell) {
      fill(byId("connection"), this.#farewell + " ", button("Connect again", () => this.#socket ?? this.#connect()));
      return;
    }
    if (this.#failures === 0) fill(byId("connection"), "The connection is lost. Trying again…");
    // The jitter keeps a whole class from coming back in the same instant.
    const delay = Math.min(250 * 2 ** this.#failures++, longestRetry) * (0.5 + Math.random() / 2);
    setTimeout(() => this.#connect(), delay);
  }
}
