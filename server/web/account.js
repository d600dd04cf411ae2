// Who is signed in. The browser keeps one player for all its tabs, and each connection signs in as them.
import { button, cancelButton, confirmed, dialog, linkButton, settle } from "./controls.js";
import { byId, fill, isolated, make, pane, redraw, row } from "./dom.js";
import { announce, route, showBar } from "./frame.js";
import { connect, insist, lose, parts, send } from "./connection.js";
import { claim, player, playerKey, tab } from "./memory.js";
import { words } from "./words.js";

/** @import {ReplyOf} from "./connection.js" */
/** @import {Reply} from "./shared/protocol.js" */

/**
 * What a page does on each new connection, and with news. None may await insist.
 * @typedef {object} Page
 * @property {(welcome: ReplyOf<"welcome">) => unknown} welcomed
 * @property {() => unknown} stranger
 * @property {(push: Reply) => unknown} pushed
 */

/** @type {Page} */
let page;
/** The code of the player that this tab knows of. */
let ownCode = player.get()?.code;
/** The last welcome, which says what the player may do. @type {ReplyOf<"welcome"> | undefined} */
export let signedIn;
/** Whether this server takes no new names. */
export let cardsOnly = false;

/** @param {Page} handlers */
export function connectAsPlayer(handlers) {
  page = handlers;
  showBar();
  connect(opened, (push) => heed(push) || page.pushed(push));
  const followOtherTabs = () => player.get()?.code !== ownCode && startAfresh();
  addEventListener("storage", (event) => (event.key === playerKey || !event.key) && followOtherTabs());
  document.addEventListener("visibilitychange", followOtherTabs);
}

/** The player's code may be the only copy, so it is kept unless it is known to be dead. @param {Reply} greeting */
async function opened(greeting) {
  cardsOnly = "cards_only" in greeting;
  signedIn = undefined;
  const kept = player.get();
  if (kept?.code !== ownCode) return startAfresh();
  send({ do: "watch", args: ["me"] });
  if (!kept) return page.stranger();
  const reply = await send({ do: "login", args: [kept.name, kept.code] });
  if (!reply) return;
  if (player.get()?.code !== kept.code) return startAfresh();
  if (reply.type === "welcome") return welcome(reply, kept.code);
  announce(reply.message);
  if (reply.type === "error" && reply.code === "unavailable") return new Promise((resolve) => setTimeout(resolve, 2000)).then(lose);
  if (reply.type === "error" && reply.code === "wrong-code") forget();
  showBar();
  return page.stranger();
}

/** Takes a new name, or signs in with a code. The page hears of a welcome. @param {string} name @param {string} [code] */
export async function signIn(name, code) {
  let reply = await insist(code ? { do: "login", args: [name, code] } : { do: "login", args: [name], token: tokenFor(name) });
  // The operator may have renamed the remembered player while they were away.
  if (!code && ownCode && reply.type === "error" && reply.code === "name-taken") {
    const renamed = await insist({ do: "login", args: [name, ownCode] });
    if (renamed.type === "welcome") [reply, code] = [renamed, ownCode];
  }
  claim.set(undefined);
  if (reply.type === "welcome") await welcome(reply, code ?? name);
  return reply;
}

/** @param {string} name */
function tokenFor(name) {
  const earlier = claim.get();
  const token = earlier?.name === name.toLowerCase() ? earlier.token : crypto.getRandomValues(new Uint32Array(4)).join("-");
  claim.set({ name: name.toLowerCase(), token });
  return token;
}

/** @param {ReplyOf<"welcome">} reply @param {string} typed ends with the code that signed the player in, unless they are new */
export function welcome(reply, typed) {
  const kept = player.get();
  const code = typed === kept?.code ? typed : typed.normalize("NFKC").replace(/[^0-9a-z]/gi, "").slice(-12).toUpperCase().replace(/.{4}(?=.)/g, "$&-");
  signedIn = reply;
  if (tab.get().owner !== reply.name) tab.clear();
  remember({ name: reply.name, code: reply.code ?? code, noted: !reply.code && (kept?.code !== code || kept.noted) });
  return page.welcomed(reply);
}

/** Acts on a reply that is about the player, and reports whether it was one. @param {Reply} reply */
export function heed(reply) {
  const kept = player.get();
  if (reply.type === "signed-out") {
    // The code may have been replaced by another tab, which is about to store the new one.
    if (reply.case === "code-replaced") redraw(byId("new-code"), undefined, () => []);
    else if (kept?.code === ownCode) forget();
    signedIn = undefined;
    announce(reply.message);
    showBar();
    page.stranger();
  } else if (reply.type === "renamed" && kept) {
    remember({ ...kept, name: reply.name });
    announce(reply.message);
  } else if (reply.type === "code" && kept) {
    remember({ ...kept, code: reply.code, noted: false });
  } else {
    return false;
  }
  return true;
}

/** For pages with no game on them: says that the player's round has started. @param {Reply} reply */
export function callToRound(reply) {
  for (const part of parts(reply)) {
    if (part.type === "game" && part.round) announce(words.news.started(part.round), linkButton(words.news.play, `/join/${part.contest}`, "primary"));
    else if (part.type === "round-over" && reply.push) announce(words.lobby.roundOver(part.round), linkButton(words.news.see, "/"));
  }
}

/** @param {{name: string, code: string, noted: boolean}} kept */
function remember(kept) {
  player.set(kept);
  ownCode = kept.code;
  tab.update({ owner: kept.name });
  showBar(signedIn, button(isolated(kept.name), showAccount, "account"));
  redraw(byId("new-code"), kept, () => [!kept.noted && pane(words.account.yourCode, ...codeAndAdvice(kept),
    button(words.account.noted, () => {
      remember({ ...kept, noted: true });
      settle();
    }))]);
}

function forget() {
  player.set(undefined);
  ownCode = undefined;
  tab.clear();
  redraw(byId("new-code"), undefined, () => []);
}

/** @param {{name: string, code: string}} kept */
const codeAndAdvice = (kept) => [make("p", "code", kept.code), make("p", "advice", words.account.advice(kept.name))];

function showAccount() {
  const kept = player.get();
  if (!kept) return;
  const /** @type {HTMLElement} */ secret = make("div", "stack", button(words.account.showCode, () => fill(secret, ...codeAndAdvice(kept))));
  dialog(isolated(kept.name), signedIn?.alias && make("p", "faint", words.account.alias(signedIn.alias)), secret,
    signedIn?.moderator && linkButton(words.bar.mod, "/mod"), row(cancelButton(words.close), button(words.account.signOut, signOut)));
}

/** Needs no server, so it works while the connection is lost. The other tabs follow. */
async function signOut() {
  const kept = player.get();
  if (kept && !kept.noted && !(await confirmed(words.account.signOutUnnoted(kept.name), make("p", "code", kept.code)))) return;
  forget();
  startAfresh();
}

/** Nothing of the last player's passes to the next: not the screen, and not the contest in the address. */
function startAfresh() {
  const owner = tab.get().owner;
  const samePerson = player.get() && (!owner || owner === player.get()?.name);
  if (!samePerson) tab.clear();
  if (samePerson || route().page === "top") location.reload();
  else location.replace("/");
}
