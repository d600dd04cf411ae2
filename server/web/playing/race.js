// A race: the wait, the countdown, everybody's lane, and the result. All is drawn from the seat.
import { confetti, medal } from "../shared/charts.js";
import { sendUntilAnswered } from "../shared/connection.js";
import { button, tabs } from "../shared/controls.js";
import { faintLine, isolated, make, redraw, setText, setVariables } from "../shared/dom.js";
import { levelName } from "../shared/labels.js";
import { decimal, grouped, t } from "../shared/language.js";
import { levels } from "./menu.js";
import { enterScreen, menuButton, sendAndShow } from "./navigation.js";
import { seat } from "./seat.js";

/** @import {Race, Racer} from "../shared/protocol.js" */

const lanes = make("ol", "lanes");
const lanesInGame = make("ol", "lanes");
const screen = {
  heading: make("div", "hero"),
  status: make("section", { class: "pane verdict", role: "status" }),
  lanes: make("section", "pane", lanes),
  choices: make("div", "row choices"),
};
const countdown = make("b", { class: "medal", "aria-hidden": "true" });
let ticker = 0;

/** @param {string} level */
const raceRequest = (level) => ({ do: "race", args: [level] });

/** @param {string} level */
export const raceAgainButton = (level) =>
  button(t("page.race.again"), () => sendAndShow(raceRequest(level)), "primary");

/**
 * A lost connection ends the wait, so the next one asks again.
 * @param {Race} race
 */
export function showRace(race) {
  enterScreen("race", hasStarted(race) ? [] : [raceRequest(race.level)], ...Object.values(screen));
}

/** The lanes that stand under a game. redrawRace keeps them up to date. */
export const raceLanes = () => lanesInGame;

/** @param {Race} race */
const hasStarted = ({ stage }) => stage === "running" || stage === "over";

/** Buttons are drawn again only if they change, so the focus and a press under way survive. */
export function redrawRace() {
  const { race, code } = seat;
  clearInterval(ticker);
  lanesInGame.hidden = !race;
  if (!race) return;
  const { level, stage, racers } = race;
  redraw(screen.heading, level, () => [make("h2", "", t("page.race.title", { level: levelName(level) }))]);
  redraw(screen.status, [code, stage], () => status(race));
  redraw(screen.choices, [code, stage], () => choices(race));
  screen.lanes.hidden = stage === "waiting";
  for (const list of [lanes, lanesInGame]) redraw(list, [stage, racers], () => racers.map((one) => lane(race, one)));
  if (stage !== "countdown") return;
  const start = Date.now() + (race.starts_in ?? 0) * 1000;
  const tick = () => setText(countdown, grouped(Math.max(Math.ceil((start - Date.now()) / 1000), 1)));
  ticker = setInterval(tick, 100);
  tick();
}

/** @param {Race} race */
function status({ stage, level, racers: [first] }) {
  if (stage === "waiting") {
    const options = levels().map(({ name }) => /** @type {[string, string]} */ ([name, levelName(name)]));
    return [
      make("div", "bobbing", make("i"), make("i"), make("i")),
      make("h2", "", t("page.race.waiting")),
      faintLine(t("page.race.bring_a_friend")),
      tabs(t("heading.level"), options, level, (chosen) => sendAndShow(raceRequest(chosen))),
    ];
  }
  if (stage === "countdown") {
    return [make("div", "place", countdown), make("h2", "", t("page.race.get_ready")), faintLine(t("race.rule"))];
  }
  if (stage === "running") return [make("h2", "", t("race.so_far"))];
  if (!first?.rank) return [make("h2", "", t("race.no_winner"))];
  return first.own
    ? [confetti(), make("div", "place", medal(1)), make("h2", "", t("race.you_win"))]
    : [make("h2", "", t("race.winner", { name: first.name })), faintLine(t("race.rule"))];
}

/** @param {Race} race */
function choices(race) {
  if (!hasStarted(race)) {
    const playAlone = button(t("page.lobby.play_alone"), () => sendAndShow({ do: "menu" }));
    return [race.stage === "waiting" && playAlone, button(t("page.race.stop_waiting"), leave)];
  }
  const played = race.stage === "over" && race.racers.some(({ own, guesses }) => own && guesses > 0);
  const review = played && button(t("page.review.button"), () => sendAndShow({ do: "review", args: ["1"] }));
  return [raceAgainButton(race.level), review, menuButton()];
}

async function leave() {
  await sendUntilAnswered({ do: "leave", contest: seat.code });
  await sendAndShow({ do: "menu" });
}

/**
 * The bar grows by a step for each guess, and par is a line across it.
 * @param {Race} race
 * @param {Racer} racer
 */
function lane(race, { name, own, status: state, guesses, rank, time = 0 }) {
  const steps = Math.max(race.par + 2, ...race.racers.map((racer) => racer.guesses));
  let result = t("common.guesses", { count: guesses });
  if (rank) result = t("page.race.result", { guesses: result, time: t("race.seconds", { time: decimal(time) }) });
  else if (state !== "open") result = t("race.out");
  return make(
    "li",
    `lane ${state === "open" || rank ? state : "out"} ${own ? "own" : ""}`,
    make("span", "who", rank !== undefined && medal(rank), isolated(name), own && make("small", "", t("common.you"))),
    hasStarted(race) && make("span", "result", result),
    setVariables(make("span", "course", make("i")), { guesses, steps, par: race.par }),
  );
}
