// The playing page. It holds no rule of the game: it sends command lines, and shows what comes back.
import { button, byId, fill, make, onSubmit, setText, typed } from "./dom.js";
import { download, HostPanel } from "./hosting.js";
import { Link } from "./link.js";
import { player, playerKey, wayBack } from "./memory.js";
import { answerField, showPrompt } from "./prompts.js";
import { contestResults, draw, game, say, setStage, words } from "./stage.js";

/** @import {Choice, Reply} from "./protocol.js" */

let prompt = "name";
/** The taken name whose code is being asked for. */
let takenName = "";
/** The player code that this tab is signed in with. */
let ownCode = "";
let seated = false;

/** @type {Link} */
const link = new Link({ opened, pushed, expectsNews: () => seated || host.code !== "" });
/** @type {HostPanel} */
const host = new HostPanel(run, (line) => link.send(line));

/** Sends a line, and shows its reply. @param {string} line */
async function run(line) {
  const reply = await link.send(line);
  if (!reply) return undefined;
  noteWayBack(line, reply);
  if (reply.type === "welcome") return welcome(reply, lastCode(line)).then(() => reply);
  if (reply.type === "signed-out") player.set(undefined);
  show(reply);
  if (reply.type === "contest" && reply.next) await host.open(reply.code);
  if (reply.type === "export") download(`highlow-${reply.code}.csv`, reply.csv);
  // Another tab has played in this game too.
  if (reply.type === "verdict" && reply.prompt === "guess" && reply.guesses !== game?.guesses) {
    await run("play");
    say(words(reply), "verdict");
  }
  if (reply.type !== "verdict" && byId("message").getBoundingClientRect().top < 0) scrollTo(0, 0);
  return reply;
}

/** @param {Reply} reply */
function show(reply) {
  prompt = reply.prompt;
  const remembered = player.get();
  if (reply.type === "signed-out") showSignedOut();
  if (reply.type === "renamed" && remembered?.code === ownCode) rememberPlayer({ ...remembered, name: reply.name });
  if (reply.type === "code") rememberPlayer({ name: byId("player").textContent, code: reply.code, noted: false });
  if (reply.type === "game" && reply.contest && reply.history.length === 0) answerField.value = "";
  seated ||= prompt === "lobby" || (reply.type === "game" && Boolean(reply.contest));
  if (["left", "kicked", "over"].includes(reply.type)) seated = false;
  const text = draw(reply, run);
  showPrompt(reply, prompt === "guess" && Boolean(game?.inContest), run);
  say(text, reply.type);
}

/** @param {Reply} push */
async function pushed(push) {
  if (push.type === "contest") return host.show(push);
  if (push.type === "deleted") return host.close();
  show(push);
  if (prompt !== "guess" && !dinosaurPrompts.includes(prompt)) wayBack.set(undefined);
  if (push.type !== "round-over" || prompt !== "lobby") return;
  const results = await link.send(`results ${push.contest}`);
  if (results?.type === "standings" && results.prompt === "lobby") setStage(...contestResults(results));
}

const dinosaurPrompts = ["minimum", "maximum", "greater"];

/**
 * @param {string} line
 * @param {Reply} reply
 */
function noteWayBack(line, reply) {
  if (reply.type === "game") {
    wayBack.set(reply.contest ? undefined : [`play ${reply.level} ${reply.adversary ? "adversary" : "random"}`]);
  } else if (reply.type === "reverse" && dinosaurPrompts.includes(reply.prompt)) {
    wayBack.set(reply.prompt === "minimum" ? ["reverse"] : [...(wayBack.get() ?? []), line]);
  } else if (reply.prompt !== "guess" && !dinosaurPrompts.includes(reply.prompt)) {
    wayBack.set(undefined);
  }
}

async function opened() {
  const listening = await link.send("watch me");
  if (!listening) return;
  if (player.get()) return comeBack();
  show(listening);
  say("Find my number in as few guesses as you can.");
}

/** @param {string} name @param {string} code */
const login = (name, code) => link.send(`login ${name} code=${code.replaceAll(" ", "")}`);

/** The player code that ends a line, however it was spaced. @param {string} line */
const lastCode = (line) => line.normalize("NFKC").replace(/[^0-9a-z]/gi, "").slice(-12);

/** Signs in the remembered player. Their code may be the only copy, so it stays unless it is known to be dead. */
async function comeBack() {
  const kept = player.get();
  const reply = kept && (await login(kept.name, kept.code));
  if (!kept || !reply) return;
  // Another tab signed in or out meanwhile, and its word is the later one.
  if (player.get()?.code !== kept.code) return location.reload();
  if (reply.type === "welcome") return welcome(reply, kept.code);
  const cause = reply.type === "error" ? reply.code : "";
  if (cause === "unavailable") setTimeout(comeBack, 2000);
  else showSignedOut();
  if (cause === "wrong-code") player.set(undefined);
  show(reply);
}

/** @param {string} name */
async function claim(name) {
  const reply = await link.send(`login ${name}`);
  if (reply?.type === "welcome") return welcome(reply, lastCode(name));
  takenName = name;
  // The operator may have renamed the remembered player while they were away.
  const kept = reply?.prompt === "code" && player.get();
  const renamed = kept && (await login(name, kept.code));
  if (kept && renamed && renamed.type === "welcome") return welcome(renamed, kept.code);
  if (reply) show(reply);
}

/** @param {string} code */
async function proveName(code) {
  const reply = await login(takenName, code);
  if (reply?.type === "welcome") return welcome(reply, code);
  if (reply) show(reply);
}

/**
 * @param {Extract<Reply, {type: "welcome"}>} reply
 * @param {string} code what signed the player in, unless they are new
 */
async function welcome(reply, code) {
  const kept = player.get();
  rememberPlayer({ name: reply.name, code: reply.code ?? code, noted: !reply.code && (kept?.code !== code || kept.noted) });
  showChoices(reply.choices);
  setStage();
  seated = false;
  show(reply);
  say(reply.code ? "" : words(reply).replace(/^You are the host.*$/ms, "").trim());
  if (reply.hosting) await host.open(reply.hosting);
  else host.close();
  await resume();
}

/** Goes where the address points, or back into the game that was under way. */
async function resume() {
  const [, section, code] = location.pathname.split("/");
  if (section === "join") {
    const reply = await run(`join ${code}`);
    if (reply && reply.prompt !== "answer") history.replaceState(null, "", "/");
  } else if (prompt === "guess") {
    await run("play");
  } else {
    for (const line of wayBack.get() ?? []) await run(line);
  }
}

/** @param {{name: string, code: string, noted: boolean}} remembered */
function rememberPlayer(remembered) {
  player.set(remembered);
  ownCode = remembered.code;
  setText(byId("player"), remembered.name);
  byId("account").hidden = false;
  byId("new-code").hidden = remembered.noted;
  fill(byId("new-code-text"), ...(remembered.noted ? [] : ["Your player code is ", make("b", "code", remembered.code),
    make("br", ""), `Keep it secret. With it you can be ${remembered.name} on any computer.`]));
}

function showSignedOut() {
  ownCode = "";
  wayBack.set(undefined);
  seated = false;
  host.close();
  fill(byId("new-code-text"));
  byId("account").hidden = byId("new-code").hidden = true;
}

/** @param {Choice[]} choices */
function showChoices(choices) {
  const adversary = typed("adversary", HTMLInputElement);
  fill(byId("choices"), ...choices.map((choice) => {
    const element = button("", () => run(choice.command + (choice.par && adversary.checked ? " adversary" : "")));
    fill(element, make("b", "", choice.name), make("span", "faint", choice.par ? ` par ${choice.par} ` : " "),
      make("span", "summary", choice.summary));
    return element;
  }));
  fill(byId("start-level"), ...choices.filter((choice) => choice.par).map((choice) => make("option", "", choice.name)));
}

onSubmit("ask", async () => {
  const line = answerField.value.trim();
  answerField.value = "";
  if (prompt === "name") return claim(line);
  if (prompt === "code") return proveName(line);
  const asked = prompt;
  const reply = await run(line);
  if (asked === "answer" && reply?.prompt !== asked) history.replaceState(null, "", "/");
  // What was refused or lost comes back, to be mended or sent again.
  if ((!reply || reply.type === "error") && prompt === asked && !answerField.value) {
    answerField.value = line;
    answerField.select();
  }
});
onSubmit("join", (field) => run(`join ${field("code")}`));
onSubmit("command", (field) => run(field("line")));
fill(byId("learn"), ...["Review", "Stats", "Theory"].map((label) => button(label, () => run(label))));

byId("hide-code").addEventListener("click", () => {
  const remembered = player.get();
  if (remembered?.code === ownCode) rememberPlayer({ ...remembered, noted: true });
  byId("table").focus();
});
// Signing out needs no server, so it works while the connection is lost, and it takes every tab along.
byId("sign-out").addEventListener("click", () => {
  if (player.get()?.noted === false && !confirm("Have you noted your player code? You need it to come back.")) return;
  player.set(undefined);
  showSignedOut();
  location.replace("/");
});
addEventListener("storage", (event) => {
  if (event.key !== playerKey) return;
  if (!event.newValue) location.replace("/");
  else if (player.get()?.code !== ownCode) location.reload();
});
