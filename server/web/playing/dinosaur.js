// The reverse game. Its search lives in the connection, so the tab keeps every step, to send again on a new one.
import { sendUntilAnswered } from "../shared/connection.js";
import { button, field, form, input, Outcome, submit } from "../shared/controls.js";
import { fill, make, row, stack, svg } from "../shared/dom.js";
import { screenName } from "../shared/frame.js";
import { t } from "../shared/language.js";
import { tab } from "../shared/memory.js";
import { enterScreen, menuButton, sendAndShow } from "./navigation.js";

/** @import {ReplyOf} from "../shared/connection.js" */
/** @import {Request, Reverse} from "../shared/protocol.js" */

const frameTime = 220;
const cell = { width: 6, height: 11 };
let answering = false;

/**
 * @param {ReplyOf<"reverse">} turn
 * @param {Request[]} steps all that led to this turn
 */
export function showDinosaur(turn, steps) {
  if (screenName() === "dinosaur" && JSON.stringify(steps) === JSON.stringify(tab.get().steps)) return;
  const outcome = new Outcome();
  /** @param {Request} step */
  const take = async (step) => {
    if (answering) return;
    answering = true;
    let reply = await sendUntilAnswered(step);
    // News of a contest can take the connection out of the search.
    if (reply.type === "error" && ["stale", "no-game"].includes(reply.code) && screenName() === "dinosaur") {
      const replies = await Promise.all([...steps, step].map(sendUntilAnswered));
      reply = replies[steps.length];
    }
    answering = false;
    if (reply.type !== "reverse") outcome.showReply(reply);
    else if (screenName() === "dinosaur") showDinosaur(reply, [...steps, step]);
  };
  /** @param {string} say */
  const answer = (say) => take({ say, prompt: turn.prompt, guesses: turn.answered });
  const found = turn.moment === "found";
  const number = input({ inputmode: "numeric", maxlength: 40, "data-focus": true });
  const question = () => {
    if (found) return row(button(t("page.game.again"), () => sendAndShow({ do: "reverse" }), "primary"));
    if (turn.prompt !== "greater") {
      return form(
        () => answer(number.value),
        row(
          field(turn.prompt === "minimum" ? t("page.dinosaur.minimum") : t("page.dinosaur.maximum"), number),
          submit(t("page.dinosaur.next")),
        ),
      );
    }
    return stack(
      make(
        "h2",
        { tabindex: -1, "data-focus": true },
        t("page.dinosaur.greater", { number: BigInt(turn.greater_than ?? 0) }),
      ),
      make(
        "div",
        { class: "yes-no", "data-rapid": true },
        button(t("page.dinosaur.yes"), () => answer("yes"), "higher"),
        button(t("page.dinosaur.no"), () => answer("no"), "lower"),
      ),
    );
  };
  const says = found && Number.isSafeInteger(turn.secret) ? foundText(turn.secret ?? 0, turn.answered) : turn.says;
  enterScreen(
    "dinosaur",
    steps,
    make(
      "section",
      "pane",
      scene(turn.frames),
      make("p", "speech", says),
      question(),
      outcome.element,
      row(
        menuButton(),
        (found || turn.prompt !== "minimum") && button(t("page.dinosaur.undo"), () => take({ do: "undo" }), "quiet"),
      ),
    ),
  );
}

/**
 * @param {number} secret
 * @param {number} count of questions
 */
function foundText(secret, count) {
  if (count === 0) return t("page.dinosaur.found_at_once", { secret });
  return t("page.dinosaur.found", { secret, count });
}

/**
 * Shows one scene, or plays a dance and stays on its last step.
 * @param {Reverse["frames"]} frames
 */
function scene(frames) {
  const columns = Math.max(...frames.flat().map((runs) => runs.reduce((sum, run) => sum + run.text.length, 0)));
  const picture = svg("svg", {
    class: "scene",
    role: "img",
    viewBox: `0 0 ${columns * cell.width} ${frames[0].length * cell.height + 4}`,
    "aria-label": frames.length > 1 ? t("page.dinosaur.dancing") : t("page.dinosaur.standing"),
  });
  /** @param {number} step */
  const draw = (step) => {
    fill(
      picture,
      ...frames[step].map((runs, y) =>
        svg(
          "text",
          { y: (y + 1) * cell.height },
          ...runs.map((run) => svg("tspan", { class: run.ink && `ink-${run.ink}` }, run.text)),
        ),
      ),
    );
    if (step + 1 < frames.length) setTimeout(draw, frameTime, step + 1);
  };
  draw(matchMedia("(prefers-reduced-motion: reduce)").matches ? frames.length - 1 : 0);
  return picture;
}
