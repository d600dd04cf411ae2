// The screen from which a player picks a game, or joins a contest.
import { heed, signedIn, welcome } from "./account.js";
import { button, field, form, input, submit, tabs } from "./controls.js";
import { fill, isolated, make, pane, row } from "./dom.js";
import { homeworkPane } from "./homework.js";
import { insist, send } from "./connection.js";
import { seat, showLobby } from "./lobby.js";
import { act, enter, show } from "./play.js";
import { codeForm } from "./signin.js";
import { levelName, words } from "./words.js";

/** @import {Choice} from "./shared/protocol.js" */

/** @type {Choice[]} */
let choices = [];
let opponent = "random";

/** @param {Choice[]} newest */
export function setChoices(newest) {
  choices = newest;
}

export const levels = () => choices.filter((choice) => choice.range);

export function showMenu(newest = choices) {
  choices = newest;
  const tiles = make("div", "tiles");
  const about = make("p", "about");
  /** @param {string} chosen */
  const face = (chosen) => {
    opponent = chosen;
    fill(tiles, ...levels().map(levelTile));
    fill(about, opponent === "adversary" ? words.menu.aboutAdversary : words.menu.aboutRandom);
  };
  face(opponent);
  enter("menu", [], seat.code && !seat.over && !seat.kicked && seatPane(), signedIn?.class && homeworkPane(act), joinPane(),
    make("section", "stack",
      make("div", "spread", make("h2", "", words.menu.title), tabs(words.opponent.label, Object.entries(words.opponent.names), opponent, face)),
      about, tiles, make("div", "tiles others", ...choices.filter((choice) => !choice.range).map(otherTile))),
    pane("", make("div", "spread", make("div", "", make("h2", "", words.menu.learn), make("p", "faint", words.menu.aboutLearn)), row(
      button(words.review.button, () => act({ do: "review" })),
      button(words.stats.title, () => act({ do: "stats" })),
      button(words.theory.button, () => act({ do: "theory" }))))),
    make("details", "typing", make("summary", "", words.menu.typing), commandForm()));
}

const seatPane = () =>
  pane("", make("div", "spread", make("h2", "", isolated(seat.title || words.contest.untitled)), button(words.lobby.back, showLobby, "primary")));

function joinPane() {
  return make("section", "pane joining", make("h2", "", words.signIn.joinTitle), codeForm(async (code, outcome) => {
    const reply = await insist({ do: "join", args: [code] });
    if (reply.type === "error") outcome.tell(reply);
    else show(reply, []);
  }));
}

/** @param {Choice} choice */
function levelTile(choice) {
  const unfinished = opponent === "adversary" ? choice.unfinished_adversary : choice.unfinished;
  const notes = [unfinished ? make("span", "pill marked", words.menu.unfinished(unfinished)) : make("span", "pill", words.par(choice.par ?? 0))];
  return tile(choice.name, levelName(choice.name), choice.range ? words.span(choice.range) : "", notes, { do: "play", args: [choice.name, opponent] });
}

/** @param {Choice} choice */
function otherTile(choice) {
  const [title, about] = words.menu.others[choice.name] ?? [choice.name, choice.summary];
  return tile(choice.name, title, about, [], choice.name === "ranked" ? { do: "top", args: ["1"] } : { do: choice.command });
}

/** @param {string} name @param {string} title @param {string} about @param {Node[]} notes @param {import("./shared/protocol.js").Request} request */
export function tile(name, title, about, notes, request) {
  const element = button("", () => act(request), `tile ${name}`);
  fill(element, make("b", "", title), make("span", "", about), ...notes);
  return element;
}

/** Takes any command of the terminal's. A reply that has no screen is shown as a terminal would show it. */
function commandForm() {
  const line = input({ maxlength: 400 });
  const printed = make("pre");
  return pane("", form(async (outcome) => {
    const typed = line.value.trim();
    const reply = typed ? await send(typed) : undefined;
    fill(printed);
    if (!reply || reply.type === "error") return outcome.tell(reply);
    line.value = "";
    if (reply.prompt === "roster") return location.assign("/class"); // here, every button would be taken for a student
    if (reply.type === "welcome") return welcome(reply, typed);
    if (!heed(reply) && !show(reply, reply.type === "reverse" ? [{ do: "reverse" }] : [])) fill(printed, reply.text);
  }, row(field(words.menu.command, line), submit(words.menu.run, ""))), printed);
}
