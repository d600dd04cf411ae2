// The connection to the server. It says when it is lost, and comes back by itself.
import { button, ignorePressesBriefly } from "./controls.js";
import { byId, fill, make } from "./dom.js";
import { language, t } from "./language.js";
import { player } from "./memory.js";
import { ping } from "./protocol.js";

/** @import {Child} from "./dom.js" */
/** @import {Insecure, Reply, Request} from "./protocol.js" */

/**
 * The replies of some types.
 * @template {Reply["type"]} T
 * @typedef {Extract<Reply, {type: T}>} ReplyOf
 */

const replyTimeout = 10_000;
/** The work for these commands grows with a class or a contest, so they have longer. */
const longCommands = ["class gradebook", "class report", "class roster", "export", "report"];
const longReplyTimeout = 180_000;
const heartbeatInterval = 15_000;
const longestRetry = 3_000;
/** The server closes the WebSocket with this if it has been upgraded since the page was loaded. */
const pageIsOld = 4000;
/** After these, connecting again by itself would only undo what the server meant. */
const finalByeCodes = ["idle", "quit", "displaced"];

/** @type {{opened: (greeting: Reply) => unknown, pushed: (push: Reply) => unknown}} */
let handlers;
/** @type {(value?: unknown) => void} */
let pageStarts;
const pageStarted = new Promise((resolve) => {
  pageStarts = resolve;
});
/** @type {WebSocket | undefined} */
let socket;
/** @type {{resolve: (reply: Reply | undefined) => void, timeout: number}[]} */
const awaitingReply = [];
/** @type {ReturnType<typeof setTimeout> | undefined} */
let overdue;
/** @type {((value?: unknown) => void)[]} */
const awaitingReady = [];
let ready = false;
let failures = 0;
/** How often in a row the WebSocket has failed while plain requests worked. */
let blocked = 0;
let closingMessage = "";
/**
 * Set while others could read the connection.
 * @type {Insecure | undefined}
 */
export let insecure;

/**
 * @param {(greeting: Reply) => unknown} opened runs on every new connection, which starts signed out. It may use
 * send, but must not await sendUntilAnswered.
 * @param {(push: Reply) => unknown} pushed
 */
export function connect(opened, pushed) {
  handlers = { opened, pushed };
  pageStarts();
  // A phone that slept, or Wi-Fi that went silent, leaves a socket that only looks open.
  // A page that nobody sees sends nothing, or the server would take its news as told.
  const heartbeat = () => {
    if (ready && !document.hidden && awaitingReply.length === 0) send(ping);
  };
  setInterval(heartbeat, heartbeatInterval);
  document.addEventListener("visibilitychange", heartbeat);
  addEventListener("offline", reconnect);
}

/**
 * Sends once. There is no reply if the connection is lost, and then the request may or may not have been carried out.
 * @param {Request | string} request or a line as a person would type it
 * @returns {Promise<Reply | undefined>}
 */
export async function send(request) {
  if (socket?.readyState !== WebSocket.OPEN) return undefined;
  const takesLong = typeof request !== "string" && longCommands.includes(request.do ?? "");
  // The ping's reply comes first, so a connection that is already dead is still noticed soon.
  if (takesLong) send(ping);
  socket.send(typeof request === "string" ? request : JSON.stringify(request));
  return nextReply(takesLong ? longReplyTimeout : replyTimeout);
}

/**
 * Sends until there is a reply, over as many connections as that takes. It is for a request that is harmless to
 * repeat.
 * @param {Request} request
 * @returns {Promise<Reply>}
 */
export async function sendUntilAnswered(request) {
  for (;;) {
    if (!ready || socket?.readyState !== WebSocket.OPEN) await new Promise((resolve) => awaitingReady.push(resolve));
    const reply = await send(request);
    if (reply) return reply;
  }
}

/**
 * Sends a list at the prompt for one, and gives the reply to its end.
 * @param {string[]} messages of many lines each
 */
export async function sendList(messages) {
  if (socket?.readyState !== WebSocket.OPEN) return undefined;
  for (const message of messages) socket.send(message);
  for (;;) {
    const reply = await nextReply();
    if (reply?.prompt !== "roster") return reply;
  }
}

/**
 * A reply with all that belongs to it.
 * @param {Reply} reply
 * @returns {Reply[]}
 */
export const parts = (reply) => [reply, ...(reply.also ?? []).flatMap(parts)];

/** @returns {Promise<Reply | undefined>} */
function nextReply(timeout = replyTimeout) {
  return new Promise((resolve) => {
    awaitingReply.push({ resolve, timeout });
    if (awaitingReply.length === 1) timeNextReply();
  });
}

/** The server answers in order, so a request's time begins when those before it have been answered. */
function timeNextReply() {
  clearTimeout(overdue);
  const next = awaitingReply[0];
  if (next) overdue = setTimeout(reconnect, next.timeout);
}

/** Connects. The greeting waits for a page to call connect. */
export async function open() {
  if (socket) return;
  closingMessage = "";
  // A browser that stores nothing would sign its player out by reloading, so it keeps the page that it has.
  const version = player.lasts ? document.documentElement.dataset.version : "";
  const opening = new WebSocket(`${location.origin.replace(/^http/, "ws")}/ws?language=${language}&page=${version}`);
  socket = opening;
  opening.onclose = ({ code }) => {
    if (code === pageIsOld) location.reload();
    reconnect();
  };
  opening.onmessage = (event) => {
    if (event.data.startsWith("{")) receive(JSON.parse(event.data));
  };
  const greeting = await nextReply();
  if (!greeting) return explainFailure();
  failures = 0;
  blocked = 0;
  warn();
  insecure = "insecure" in greeting ? greeting.insecure : undefined;
  await pageStarted;
  if (socket !== opening) return;
  await handlers.opened(greeting);
  ready = socket === opening;
  if (!ready) return;
  for (const resolve of awaitingReady.splice(0)) resolve();
}

/** @param {Reply} reply */
function receive(reply) {
  if (reply.type === "bye" && finalByeCodes.includes(reply.code)) {
    closingMessage = reply.message ?? t("page.connection.closed");
  }
  if (!reply.push) {
    awaitingReply.shift()?.resolve(reply);
    timeNextReply();
  } else if (reply.type !== "bye") {
    handlers.pushed(reply);
  }
}

/** Drops the connection, and makes a new one. */
export function reconnect() {
  if (!socket) return;
  socket.onclose = null;
  socket.onmessage = null;
  socket.close();
  socket = undefined;
  ready = false;
  clearTimeout(overdue);
  for (const { resolve } of awaitingReply.splice(0)) resolve(undefined);
  if (closingMessage) return warn(closingMessage, button(t("page.connection.again"), open));
  if (failures === 0) warn(t("page.connection.lost"));
  const delay = Math.min(250 * 2 ** failures, longestRetry);
  failures++;
  // The jitter keeps a whole class from coming back in the same instant.
  setTimeout(open, delay * (0.5 + Math.random() / 2));
}

async function explainFailure() {
  if (blocked > 1) return;
  const ways = await fetch("/api/join")
    .then((response) => response.json())
    .catch(() => undefined);
  blocked = ways && failures > 0 ? blocked + 1 : 0;
  if (blocked !== 2) return;
  const commands = [ways.ssh, ways.telnet].filter(Boolean);
  warn(
    t("page.connection.blocked"),
    commands.length > 0 && t("page.connection.other_ways"),
    ...commands.map((command) => make("code", "", command)),
  );
}

/** @param {...Child} children */
function warn(...children) {
  if (children.length > 0 || byId("connection").firstChild) ignorePressesBriefly();
  fill(byId("connection"), ...children.map((child) => (typeof child === "string" ? make("span", "", child) : child)));
}
