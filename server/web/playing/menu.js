// The screen from which a player picks a game, or joins a contest.
import { handleAccountReply, signedIn, welcome } from "../shared/account.js";
import { send, sendUntilAnswered } from "../shared/connection.js";
import { button, field, form, input, submit } from "../shared/controls.js";
import { fill, isolated, make, pane, row, spread } from "../shared/dom.js";
import { dailyText, levelName, levelsAmong, rangeText } from "../shared/labels.js";
import { t } from "../shared/language.js";
import { codeForm } from "../shared/signin.js";
import { homeworkPane } from "./homework.js";
import { enterScreen, sendAndShow, showHome, showScreenFor } from "./navigation.js";
import { puzzlePicture } from "./pictures.js";
import { seat } from "./seat.js";

/** @import {Child} from "../shared/dom.js" */
/** @import {Choice, Menu, Request, Waiting} from "../shared/protocol.js" */

/** @type {Choice[]} */
let choices = [];

/**
 * Who waited for a race when the newest menu came. It is shown once, since it soon goes stale.
 * @type {Waiting[]}
 */
let waiting = [];

/** @param {Menu} menu */
export function takeMenu(menu) {
  choices = menu.choices;
  waiting = menu.waiting ?? [];
}

export const levels = () => levelsAmong(choices);

/** @param {Menu} [menu] */
export function showMenu(menu) {
  if (menu) takeMenu(menu);
  const inContest = seat.code && !seat.finished && !seat.kicked;
  const games = make(
    "div",
    { class: "stack", tabindex: -1, "data-focus": true },
    seat.why_unnamed && pane("", make("p", "", seat.why_unnamed)),
    inContest && seatPane(),
    ...waiting.splice(0).map(invitation),
    signedIn?.class && homeworkPane(),
    gamesSection(),
  );
  const typing = make("details", "typing", make("summary", "", t("page.menu.typing")), commandForm());
  enterScreen("menu", [], games, make("div", "stack extras", joinPane(), learningPane(), typing));
}

function gamesSection() {
  return make(
    "section",
    "games",
    make("h2", "", t("page.menu.title")),
    make("div", "tiles", ...levels().map(levelTile), ...choices.map(dailyTile)),
    make("div", "tiles others", ...choices.filter((choice) => !choice.range).map(otherTile), raceTile()),
  );
}

function learningPane() {
  const buttons = row(
    button(t("page.review.button"), () => sendAndShow({ do: "review" })),
    button(t("page.stats.title"), () => sendAndShow({ do: "stats" })),
    button(t("page.theory.button"), () => sendAndShow({ do: "theory" })),
  );
  return pane("", spread(make("h2", "", t("page.menu.learn")), buttons));
}

function seatPane() {
  const { race, title } = seat;
  const name = race ? t("page.race.title", { level: levelName(race.level) }) : title || t("page.contest.untitled");
  const back = button(race ? t("page.race.back") : t("page.lobby.back"), showHome, "primary");
  return pane("", spread(make("h2", "", isolated(name)), back));
}

/** @param {Waiting} race */
function invitation({ level, names }) {
  const text = t("race.is_waiting", { names: names.join(", "), count: names.length, level: levelName(level) });
  const join = button(t("page.race.join"), () => sendAndShow({ do: "race", args: [level] }), "primary");
  return pane("", spread(make("b", "", text), join));
}

const raceTile = () => tile("race", t("page.menu.race"), t("page.menu.about_race"), [], { do: "race" });

function joinPane() {
  return make(
    "section",
    "pane joining",
    make("h2", "", t("page.sign_in.join_title")),
    codeForm(async (code, outcome) => {
      const reply = await sendUntilAnswered({ do: "join", args: [code] });
      if (reply.type === "error") outcome.showReply(reply);
      else showScreenFor(reply, []);
    }),
  );
}

/** @param {number} [count] of guesses */
const unfinishedPill = (count) =>
  count ? make("span", "pill marked", t("page.menu.unfinished", { count })) : undefined;

/** @param {Choice} choice */
function levelTile(choice) {
  const { name, range, par = 0, summary } = choice;
  const pill = unfinishedPill(choice.unfinished);
  const request = { do: "play", args: [name] };
  if (choice.puzzle) return tile(name, levelName(name), summary, [puzzlePicture(choice), pill], request);
  const notes = [make("span", "par", t("page.par", { par })), pill];
  return tile(name, levelName(name), range ? rangeText(range) : "", notes, { do: "play", args: [name, "random"] });
}

/** @param {Choice} choice */
function dailyTile(choice) {
  const { name, daily, range, command } = choice;
  if (!daily || !range) return undefined;
  const { players, streak: days, status } = daily;
  const notes = [
    puzzlePicture(choice),
    make("span", "pill", players > 0 ? t("daily.players", { players }) : t("daily.nobody")),
    days > 0 && make("span", "pill", t("daily.streak_short", { days })),
    status && status !== "open" ? make("span", "pill marked", t("daily.done")) : unfinishedPill(choice.unfinished),
  ];
  return tile(name, t("page.daily.title"), dailyText({ ...choice, ...range }), notes, { do: command });
}

/** @param {Choice} choice */
function otherTile({ name, summary, command }) {
  if (name === "ranked") {
    const begun = levels().find((level) => level.unfinished_adversary);
    const notes = [unfinishedPill(begun?.unfinished_adversary)];
    return tile(name, t("page.ranked.title"), t("page.menu.about_ranked"), notes, { do: "top", args: ["1"] });
  }
  if (name === "reverse") return tile(name, t("page.menu.reverse"), t("page.menu.about_reverse"), [], { do: command });
  return tile(name, name, summary, [], { do: command });
}

/**
 * @param {string} name
 * @param {string} title
 * @param {string} about
 * @param {Child[]} notes
 * @param {Request} request
 */
export function tile(name, title, about, notes, request) {
  const element = button("", () => sendAndShow(request), `tile ${name}`);
  fill(element, make("b", "", title), make("span", "about", about), ...notes);
  return element;
}

/** Takes any command of the terminal's. A reply that has no screen is shown as a terminal would show it. */
function commandForm() {
  const line = input({ maxlength: 400 });
  const printed = make("pre");
  return pane(
    "",
    form(
      async (outcome) => {
        const typed = line.value.trim();
        const reply = typed ? await send(typed) : undefined;
        fill(printed);
        if (!reply || reply.type === "error") return outcome.showReply(reply);
        line.value = "";
        // While the server reads a class list, it would take each request of this page for a student.
        if (reply.prompt === "roster") return location.assign("/class");
        if (reply.type === "welcome") return welcome(reply, typed);
        if (handleAccountReply(reply)) return;
        const shown = showScreenFor(reply, reply.type === "reverse" ? [{ do: "reverse" }] : []);
        if (!shown) fill(printed, reply.text);
      },
      row(field(t("page.menu.command"), line), submit(t("page.menu.run"), "")),
    ),
    printed,
  );
}
