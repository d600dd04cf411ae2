// The field and the buttons for whatever the server asks next.
import { button, byId, fill, make, setText, typed } from "./dom.js";

/** @import {Reply} from "./protocol.js" */

/** @typedef {[label: string, line: string, className?: string]} Action */

/** @type {Record<string, {submit: string, type?: string, mode?: string}>} */
const fields = {
  name: { submit: "Play" },
  code: { submit: "Sign in", type: "password" },
  guess: { submit: "Guess", mode: "numeric" },
  minimum: { submit: "Next", mode: "numeric" },
  maximum: { submit: "Next", mode: "numeric" },
  answer: { submit: "Join" },
};

/** @type {Action} */
const menu = ["Menu", "menu"];

/** @type {Record<string, Action[]>} */
const actions = {
  code: [["Use another name", "logout"]],
  guess: [["Give up", "giveup"], menu],
  again: [["Play another", "yes", "primary"], ["Review", "review"], menu],
  minimum: [menu],
  maximum: [["Undo", "undo"], menu],
  greater: [["Yes", "yes", "primary"], ["No", "no", "primary"], ["Undo", "undo"], menu],
  answer: [menu],
  lobby: [["Review", "review"], ["Results", "results"], ["Theory", "theory"], ["Reverse", "reverse"], menu, ["Leave", "leave"]],
};

export const answerField = typed("answer", HTMLInputElement);

/** What is being asked, as far as it changes the controls. */
let shown = "";

/**
 * Moves the focus only when the kind of question changes, so that news never takes it away.
 * @param {Reply} reply
 * @param {boolean} inRound
 * @param {(line: string) => unknown} run
 */
export function showPrompt(reply, inRound, run) {
  const field = fields[reply.prompt];
  const question = (reply.question ?? "").replace(/(, or another name)?: $|\(Y\/N\) $/, "");
  setText(byId("question"), question);
  byId("actions").ariaLabel = question || "What next";
  const asked = byId("actions").querySelector(".question");
  if (asked) setText(asked, question);
  if (shown === `${reply.prompt} ${inRound}`) return;
  shown = `${reply.prompt} ${inRound}`;

  byId("table").dataset.prompt = reply.prompt;
  byId("ask").hidden = !field;
  byId("home").hidden = reply.prompt !== "menu";
  byId("typing").hidden = reply.prompt !== "menu" && reply.prompt !== "lobby";
  const label = reply.prompt === "greater" && make("p", "question", question);
  if (label) label.ariaLive = "polite";
  const offered = (actions[reply.prompt] ?? []).filter((action) => !(inRound && action === menu));
  fill(byId("actions"), label, ...offered.map(([text, line, className]) =>
    button(text, () => (line !== "giveup" || !inRound || confirm("Give up? This round will stay unsolved.")) && run(line), className)));
  if (field) {
    answerField.value = "";
    answerField.type = field.type ?? "text";
    answerField.inputMode = field.mode ?? "text";
    setText(byId("send"), field.submit);
    answerField.focus();
  } else if (reply.prompt === "lobby") {
    byId("table").focus(); // not a button, which a late Enter would press
  } else {
    byId(reply.prompt === "menu" ? "choices" : "actions").querySelector("button")?.focus({ preventScroll: true });
  }
}
