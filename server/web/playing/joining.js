// The way into a contest: its host's question, and a refusal.
import { sendUntilAnswered } from "../shared/connection.js";
import { button, field, form, input, submit } from "../shared/controls.js";
import { faintLine, isolated, make, pane, row } from "../shared/dom.js";
import { announce, screenName, setAddress } from "../shared/frame.js";
import { hostedBy } from "../shared/labels.js";
import { t } from "../shared/language.js";
import { cardForm } from "../shared/signin.js";
import { enterScreen, menuButton, sendAndShow, showScreenFor } from "./navigation.js";
import { seat } from "./seat.js";

/** @import {Outcome} from "../shared/controls.js" */
/** @import {ReplyOf} from "../shared/connection.js" */
/** @import {Reply} from "../shared/protocol.js" */

/**
 * The question that is on show already keeps what is typed.
 * @param {ReplyOf<"ask">} ask
 */
export function showQuestion(ask) {
  const path = `/join/${ask.code}`;
  if (screenName() === "question" && location.pathname === path) return;
  setAddress(path);
  const correcting = seat.code === ask.code;
  const answer = input({ maxlength: 120, enterkeyhint: "go", "data-focus": true });

  /** @param {Outcome} outcome */
  async function sendAnswer(outcome) {
    const request = { say: answer.value, prompt: "answer", contest: ask.code };
    let reply = await sendUntilAnswered(request);
    // After a refusal, such as a lock's, the server no longer waits for the answer.
    if (reply.type === "error" && reply.code === "stale" && screenName() === "question") {
      reply = await sendUntilAnswered(correcting ? { do: "answer" } : { do: "join", args: [ask.code] });
      if (reply.type === "ask") reply = await sendUntilAnswered(request);
    }
    // An answer whose reply was lost has got the player in already.
    if (screenName() !== "question") return;
    if (!outcome.showReply(reply)) return;
    const shown = showScreenFor(reply, []);
    if (shown && correcting) announce(t("note.ok/answer-saved"));
  }

  const heading = make(
    "div",
    "hero",
    !correcting && make("p", "", t("page.sign_in.joining")),
    make("h2", "", isolated(ask.title || t("page.contest.untitled"))),
    make("p", "", hostedBy(ask)),
  );
  const cancel = () => sendAndShow({ do: "join", args: [ask.code] });
  const buttons = correcting
    ? row(submit(t("page.save")), button(t("page.cancel"), cancel))
    : row(submit(t("page.sign_in.join")), exitButton());
  const question = form(
    sendAnswer,
    field(isolated(ask.asks), answer),
    faintLine(t("page.lobby.only_host_sees")),
    buttons,
  );
  enterScreen("question", correcting ? [{ do: "answer" }] : [], heading, pane(t("page.lobby.host_asks"), question));
}

/**
 * The address keeps the code, so that a reload tries again.
 * @param {string} code
 * @param {Reply} refusal
 */
export function showRefusal(code, refusal) {
  const retry = () => sendAndShow({ do: "join", args: [code] });
  const needsCard = refusal.type === "error" && refusal.code === "not-in-class";
  enterScreen(
    "refused",
    [],
    pane(
      t("page.lobby.cannot_join", { code }),
      make("p", "caution", refusal.message),
      needsCard && cardForm(),
      row(!needsCard && button(t("page.lobby.retry"), retry, "primary"), exitButton()),
    ),
  );
}

function exitButton() {
  const way = menuButton();
  way.addEventListener("click", () => setAddress("/"));
  return way;
}
