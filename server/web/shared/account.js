// Who is signed in. The browser keeps one player for all its tabs, and each connection signs in as them.
import { connect, parts, reconnect, send, sendUntilAnswered } from "./connection.js";
import { button, cancelButton, confirmed, dialog, ignorePressesBriefly, linkButton } from "./controls.js";
import { byId, faintLine, fill, isolated, make, pane, redraw, row, stack } from "./dom.js";
import { announce, announceState, route, showBar } from "./frame.js";
import { languageHasChanged, t } from "./language.js";
import { claim, pickedLanguage, player, playerKey, playerLanguage, tab } from "./memory.js";
import { ping } from "./protocol.js";
import { isWithheld, pageMustBeSecure, showSecureWay, withhold } from "./secure.js";

/** @import {ReplyOf} from "./connection.js" */
/** @import {KeptPlayer} from "./memory.js" */
/** @import {Reply} from "./protocol.js" */

/**
 * What a page does on each new connection, and with news. None may await sendUntilAnswered.
 * @typedef {object} Page
 * @property {(welcome: ReplyOf<"welcome">) => unknown} welcomed
 * @property {() => unknown} signedOut
 * @property {(push: Reply) => unknown} pushed
 */

/** @type {Page} */
let page;
/** The code of the player that this tab knows of. */
let ownCode = player.get()?.code;
/**
 * The last welcome, which says what the player may do.
 * @type {ReplyOf<"welcome"> | undefined}
 */
export let signedIn;
/** Whether this server takes no new names. */
export let cardsOnly = false;

/** @param {Page} handlers */
export function connectAsPlayer(handlers) {
  page = handlers;
  showBar();
  connect(opened, (push) => {
    if (handleAccountReply(push)) return;
    announceNews(push);
    page.pushed(push);
  });
  addEventListener("storage", (event) => {
    if (event.key === playerKey || !event.key) followOtherTabs();
  });
  document.addEventListener("visibilitychange", followOtherTabs);
}

function followOtherTabs() {
  if (player.get()?.code !== ownCode) reloadAsNewPlayer();
}

/**
 * The player's code may be the only copy, so it is kept unless it is known to be dead.
 * @param {Reply} greeting
 */
async function opened(greeting) {
  cardsOnly = "cards_only" in greeting;
  signedIn = undefined;
  const kept = player.get();
  if (kept?.code !== ownCode) return reloadAsNewPlayer();
  if (pageMustBeSecure() || (kept && isWithheld(kept))) return leadToSecurePage();
  send({ do: "watch", args: ["me"] });
  if (!kept) return page.signedOut();
  const reply = await send({ do: "login", args: [kept.name, kept.code] });
  if (!reply) return;
  if (player.get()?.code !== kept.code) return reloadAsNewPlayer();
  if (reply.type === "welcome") return welcome(reply, kept.code);
  if (reply.type === "error" && reply.code === "not-secure") return leaveInsecurePage(kept);
  announce(reply.message);
  if (reply.type === "error" && reply.code === "unavailable") {
    await new Promise((resolve) => setTimeout(resolve, 2000));
    return reconnect();
  }
  if (reply.type === "error" && reply.code === "wrong-code") forget();
  showBar();
  return page.signedOut();
}

/**
 * The reload leaves nothing of the player's page running.
 * @param {KeptPlayer} kept
 */
function leaveInsecurePage(kept) {
  withhold(kept);
  if (player.lasts) location.reload();
  else leadToSecurePage();
}

function leadToSecurePage() {
  const kept = player.get();
  showBar();
  if (!kept) return showSecureWay();
  showSecureWay(
    make("p", "", t("page.secure.take_code", { name: kept.name })),
    codeOnRequest(kept),
    isWithheld(kept) && button(t("page.account.sign_out"), signOut, "plain"),
  );
}

/**
 * Takes a new name, or signs in with a code. A card's code needs no name. The page hears of a welcome.
 * @param {string} name
 * @param {string} [code]
 * @returns {Promise<Reply | null>} null if the name may have been a slip, and the player said that it was
 */
export async function signIn(name, code) {
  const reply = await (code ? sendUntilAnswered({ do: "login", args: [name, code] }) : takeName(name));
  claim.set(undefined);
  if (reply?.type === "welcome") await welcome(reply, code ?? name);
  if (reply?.type === "error" && reply.code === "not-secure") showSecureWay();
  return reply;
}

/** @param {string} name */
async function takeName(name) {
  const request = { do: "login", args: [name], token: tokenFor(name) };
  const reply = await sendUntilAnswered({ ...request, ask: true });
  if (reply.type !== "confirm") return reply;
  const title = t("page.sign_in.really_name", { name });
  const agreed = await confirmed({ title, text: reply.message ?? "", yes: t("page.sign_in.take_name") });
  // An offer would not outlast a lost connection, so the claim is sent again without the question.
  return agreed ? sendUntilAnswered(request) : null;
}

/** @param {string} name */
function tokenFor(name) {
  const earlier = claim.get();
  const token =
    earlier?.name === name.toLowerCase() ? earlier.token : crypto.getRandomValues(new Uint32Array(4)).join("-");
  claim.set({ name: name.toLowerCase(), token });
  return token;
}

/**
 * @param {ReplyOf<"welcome">} reply
 * @param {string} typed ends with the code that signed the player in, unless they are new
 */
export function welcome(reply, typed) {
  const kept = player.get();
  const code = typed === kept?.code ? typed : codeAtEnd(typed);
  signedIn = reply;
  if (!ownsTab(reply, code)) tab.clear();
  const noted = !reply.code && (kept?.code !== code || kept.noted);
  remember({ name: reply.name, code: reply.code ?? code, noted, needs: reply.class && "school" });
  playerLanguage.set(reply.language);
  keepPickedLanguage();
  if (languageHasChanged() && player.lasts && playerLanguage.lasts) return location.reload();
  announceNews(reply);
  return page.welcomed(reply);
}

/** If the reply is lost, the next welcome tries again. */
async function keepPickedLanguage() {
  const tag = pickedLanguage.get();
  if (!tag) return;
  const reply = await send({ do: "language", args: [tag] });
  if (reply?.type !== "ok") return;
  playerLanguage.set(tag);
  pickedLanguage.set(undefined);
}

/**
 * Whether what this tab remembers is that of the player who is welcomed. A player keeps their name through a new
 * code, and their code through a new name. Two students of a class may have one name.
 * @param {ReplyOf<"welcome">} reply
 * @param {string} code
 */
function ownsTab(reply, code) {
  const { owner } = tab.get();
  const kept = player.get();
  if (kept?.code === code) return owner === kept.name || owner === reply.name;
  return owner === reply.name && !reply.class;
}

/**
 * The player code with which a line ends, written as a card shows it.
 * @param {string} line
 */
function codeAtEnd(line) {
  const characters = line.normalize("NFKC").replace(/[^0-9a-z]/gi, "");
  const code = characters.slice(-12).toUpperCase();
  return code.replace(/.{4}(?=.)/g, "$&-");
}

/**
 * Acts on a reply that is about the player, and reports whether it was one.
 * @param {Reply} reply
 */
export function handleAccountReply(reply) {
  const kept = player.get();
  if (reply.type === "signed-out" && reply.case === "not-secure" && kept) {
    leaveInsecurePage(kept);
  } else if (reply.type === "signed-out") {
    // The code may have been replaced by another tab, which is about to store the new one.
    if (reply.case === "code-replaced") redraw(byId("new-code"), undefined, () => []);
    else if (kept?.code === ownCode) forget();
    signedIn = undefined;
    announce(reply.message);
    showBar();
    page.signedOut();
  } else if (reply.type === "renamed" && kept) {
    remember({ ...kept, name: reply.name });
    announceNews(reply);
  } else if (reply.type === "code" && kept) {
    remember({ ...kept, code: reply.code, noted: false });
  } else {
    return false;
  }
  return true;
}

/** What every sign-in says, and the menu and the lobby show for as long as it holds. */
const standingNotes = ["homework-waits", "name-flagged", "name-hidden"];

/**
 * Announces the personal news in a reply. The server keeps it until the next request, so a push gets one at once.
 * @param {Reply} reply
 */
export function announceNews(reply) {
  for (const part of parts(reply)) {
    if (part.type !== "notice" && part.type !== "left" && part.type !== "renamed") continue;
    const kind = "case" in part ? part.case : "";
    if (kind === "seat-waits" && "contest" in part) {
      announceState(part.message, linkButton(t("page.lobby.take_seat"), `/join/${part.contest}`, "primary"));
    } else if (kind === "locked-out") {
      announceState(part.message);
    } else if (reply.type !== "welcome" || !standingNotes.includes(kind)) {
      announce(part.message);
    }
    if (reply.push && !document.hidden) send(ping);
  }
}

/**
 * For pages with no game on them: says that the player's round has started.
 * @param {Reply} reply
 */
export function announceRound(reply) {
  for (const part of parts(reply)) {
    if (part.type === "game" && part.round) {
      announceState(
        t("page.news.started", { round: part.round }),
        linkButton(t("page.news.play"), `/join/${part.contest}`, "primary"),
      );
    } else if (part.type === "round-over" && reply.push) {
      announceState(t("page.lobby.round_over", { round: part.round }), linkButton(t("page.news.see"), "/"));
    }
  }
}

/** @param {KeptPlayer} kept */
function remember(kept) {
  player.set(kept);
  ownCode = kept.code;
  tab.update({ owner: kept.name });
  showBar(signedIn, button(isolated(kept.name), showAccount, "account"));
  redraw(byId("new-code"), kept, () => [
    !kept.noted &&
      pane(
        t("page.account.your_code"),
        ...codeAndAdvice(kept),
        button(t("page.account.noted"), () => {
          remember({ ...kept, noted: true });
          ignorePressesBriefly();
        }),
      ),
  ]);
}

function forget() {
  player.set(undefined);
  playerLanguage.set(undefined);
  pickedLanguage.set(undefined);
  ownCode = undefined;
  tab.clear();
  redraw(byId("new-code"), undefined, () => []);
}

/** @param {KeptPlayer} kept */
const codeAndAdvice = (kept) => [
  make("p", "code", kept.code),
  make("p", "advice", t("page.account.advice", { name: kept.name })),
];

/** @param {KeptPlayer} kept */
function codeOnRequest(kept) {
  const secret = stack();
  secret.append(button(t("page.account.show_code"), () => fill(secret, ...codeAndAdvice(kept))));
  return secret;
}

function showAccount() {
  const kept = player.get();
  if (!kept) return;
  dialog(
    isolated(kept.name),
    signedIn?.alias && faintLine(t("page.account.alias", { alias: signedIn.alias })),
    codeOnRequest(kept),
    signedIn?.moderator && linkButton(t("page.bar.mod"), "/mod"),
    row(cancelButton(t("page.close")), button(t("page.account.sign_out"), signOut)),
  );
}

/** Asks first, if the browser may hold the only copy of the player's code. */
export async function mayForgetPlayer() {
  const kept = player.get();
  if (!kept || kept.noted) return true;
  const question = {
    title: t("page.account.sign_out_unsaved.title", { name: kept.name }),
    text: t("page.account.sign_out_unsaved.text"),
    yes: t("page.account.sign_out_unsaved.yes"),
  };
  return confirmed(question, make("p", "code", kept.code));
}

/** Needs no server, so it works while the connection is lost. The other tabs follow. */
export async function signOut() {
  if (!(await mayForgetPlayer())) return;
  forget();
  reloadAsNewPlayer();
}

/** Nothing of the last player's passes to the next: not the screen, and not the contest in the address. */
function reloadAsNewPlayer() {
  const owner = tab.get().owner;
  const samePerson = player.get() && (!owner || owner === player.get()?.name);
  if (!samePerson) tab.clear();
  if (samePerson || route().page === "top") location.reload();
  else location.replace("/");
}
