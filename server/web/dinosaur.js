// The reverse game. Its search lives in the connection, so the tab keeps every step, to send again on a new one.
import { button, field, form, input, Outcome, submit } from "./controls.js";
import { fill, make, row, svg } from "./dom.js";
import { screenName } from "./frame.js";
import { insist } from "./connection.js";
import { tab } from "./memory.js";
import { act, enter, menuButton } from "./play.js";
import { words } from "./words.js";

/** @import {ReplyOf} from "./connection.js" */
/** @import {Request, Reverse} from "./shared/protocol.js" */

const beat = 220;
const cell = { width: 6, height: 11 };
let answering = false;

/** @param {ReplyOf<"reverse">} turn @param {Request[]} steps all that led to this turn */
export function showDinosaur(turn, steps) {
  if (screenName() === "dinosaur" && JSON.stringify(steps) === JSON.stringify(tab.get().steps)) return;
  const outcome = new Outcome();
  /** @param {Request} step */
  const take = async (step) => {
    if (answering) return;
    answering = true;
    let reply = await insist(step);
    // News of a contest can take the connection out of the search.
    if (reply.type === "error" && reply.code === "stale" && screenName() === "dinosaur") reply = (await Promise.all([...steps, step].map(insist)))[steps.length];
    answering = false;
    if (reply.type !== "reverse") outcome.tell(reply);
    else if (screenName() === "dinosaur") showDinosaur(reply, [...steps, step]);
  };
  /** @param {string} say */
  const answer = (say) => take({ say, prompt: turn.prompt, guesses: turn.answered });
  const found = turn.moment === "found";
  const number = input({ inputmode: "numeric", maxlength: 40, "data-focus": true });
  const question = () => {
    if (found) return row(button(words.game.again, () => act({ do: "reverse" }), "primary"));
    if (turn.prompt !== "greater") {
      return form(() => answer(number.value), row(field(turn.prompt === "minimum" ? words.dinosaur.minimum : words.dinosaur.maximum, number), submit(words.dinosaur.next)));
    }
    return make("div", "stack", make("h2", { tabindex: -1, "data-focus": true }, words.dinosaur.greater(BigInt(turn.greater_than ?? 0))),
      make("div", "yes-no", button(words.dinosaur.yes, () => answer("yes"), "higher"), button(words.dinosaur.no, () => answer("no"), "lower")));
  };
  const says = found && Number.isSafeInteger(turn.secret) ? words.dinosaur.found(turn.secret ?? 0, turn.answered) : turn.says;
  enter("dinosaur", steps, make("section", "pane", scene(turn.frames), make("p", "speech", says), question(), outcome.element,
    row(menuButton(), !found && turn.prompt !== "minimum" && button(words.dinosaur.undo, () => take({ do: "undo" }), "quiet"))));
}

/** Shows one scene, or plays a dance and stays on its last step. @param {Reverse["frames"]} frames */
function scene(frames) {
  const columns = Math.max(...frames.flat().map((runs) => runs.reduce((sum, run) => sum + run.text.length, 0)));
  const picture = svg("svg", {
    class: "scene", role: "img", viewBox: `0 0 ${columns * cell.width} ${frames[0].length * cell.height + 4}`,
    "aria-label": frames.length > 1 ? words.dinosaur.dancing : words.dinosaur.standing,
  });
  /** @param {number} step */
  const draw = (step) => {
    fill(picture, ...frames[step].map((runs, y) =>
      svg("text", { y: (y + 1) * cell.height }, ...runs.map((run) => svg("tspan", { class: run.ink && `ink-${run.ink}` }, run.text)))));
    if (step + 1 < frames.length) setTimeout(draw, beat, step + 1);
  };
  draw(matchMedia("(prefers-reduced-motion: reduce)").matches ? frames.length - 1 : 0);
  return picture;
}
