// The ways in: a contest's code, a new name, or a name with its player code.
import { cardsOnly, signIn } from "./account.js";
import { sendUntilAnswered } from "./connection.js";
import { button, field, form, input, submit } from "./controls.js";
import { faintLine, isolated, make, pane, row } from "./dom.js";
import { logo, plainCode, route, screenName, setAddress, showScreen } from "./frame.js";
import { hostedBy } from "./labels.js";
import { t } from "./language.js";

/** @import {Outcome} from "./controls.js" */
/** @import {Attributes, Child} from "./dom.js" */

const cardShape = /^[2-9][2-9A-Z]{11}$/;

/** Shows the first screen for this address. A reconnect leaves a form that is on show as it is. */
export function showSignIn() {
  if (screenName() === "sign-in") return;
  const { page, code } = route();
  if (page === "mod" || (cardsOnly && page && page !== "join")) return showReturning("");
  if (page && page !== "join") {
    return showName(
      pane(
        page === "class" ? t("page.sign-in.to-teach") : t("page.sign-in.to-host"),
        faintLine(t("page.sign-in.host-advice")),
        nameForm(true),
      ),
    );
  }
  const contest = codeForm(showContestWelcome, { value: code, "data-focus": page === "join" });
  showName(
    make("div", "hero", logo(), make("p", "", t("page.sign-in.tagline"))),
    ...(cardsOnly && !page
      ? [pane("", nameForm(true))]
      : [pane(t("page.sign-in.join-title"), contest), pane(t("page.sign-in.solo-title"), nameForm(false))]),
  );
  if (code) contest.querySelector("button")?.click();
}

/** @param {...Child} children */
function showName(...children) {
  const returning = button(t("page.sign-in.have-code"), () => showReturning(""), "plain");
  showScreen("sign-in", ...children, returning);
}

function startOver() {
  if (route().page === "mod" || cardsOnly) return location.assign("/");
  showScreen("");
  showSignIn();
}

/**
 * @param {(code: string, outcome: Outcome) => unknown} action
 * @param {Attributes} [attributes]
 */
export function codeForm(action, attributes) {
  const code = input({ class: "contest-code", autocapitalize: "characters", enterkeyhint: "go", ...attributes });
  return form(
    (outcome) => action(plainCode(code.value), outcome),
    row(field(t("page.sign-in.contest-code"), code), submit(t("page.sign-in.join"))),
  );
}

/**
 * Shows the contest's title before the player picks a name for it.
 * @param {string} code
 * @param {Outcome} outcome
 */
async function showContestWelcome(code, outcome) {
  if (cardShape.test(code)) return outcome.showReply(await signIn(code));
  const contest = await sendUntilAnswered({ do: "results", args: [code] });
  if (contest.type !== "standings") {
    setAddress("/");
    return outcome.showReply(contest);
  }
  setAddress(`/join/${contest.code}`);
  const caution = contest.finished ? t("page.sign-in.finished") : contest.locked && t("page.sign-in.locked");
  showName(
    make(
      "div",
      "hero",
      make("p", "", t("page.sign-in.joining")),
      make("h2", "", isolated(contest.title || t("page.contest.untitled"))),
      make("p", "", hostedBy(contest)),
      make("p", "pill", contest.code),
    ),
    pane("", caution && make("p", "caution", caution), nameForm(true)),
    button(t("page.sign-in.other-contest"), () => location.assign("/join"), "plain"),
  );
}

/** @param {boolean} focused */
function nameForm(focused) {
  const name = input({ autocapitalize: "words", enterkeyhint: "go", "data-focus": focused });
  return form(
    async (outcome) => {
      const reply = await signIn(name.value.trim());
      if (reply.type === "error" && reply.contest) await showContestWelcome(reply.contest, outcome);
      else if (reply.type === "error" && reply.code === "name-taken") showReturning(name.value.trim());
      else outcome.showReply(reply);
    },
    row(
      field(cardsOnly ? t("page.sign-in.card") : t("page.sign-in.name-or-card"), name),
      submit(t("page.sign-in.go"), focused ? "primary" : ""),
    ),
  );
}

/**
 * The code has a masked field of its own, which never turns into another.
 * @param {string} taken
 */
function showReturning(taken) {
  const name = input({ value: taken, autocomplete: "username", "data-focus": !taken });
  const code = input({ type: "password", autocomplete: "off", "data-focus": Boolean(taken) });
  /** @param {Outcome} outcome */
  async function signInWithCode(outcome) {
    const reply = await signIn(name.value.trim(), code.value);
    if (!outcome.showReply(reply)) code.select();
  }
  showScreen(
    "sign-in",
    pane(
      taken ? t("page.sign-in.taken", { name: taken }) : t("page.sign-in.returning"),
      taken && faintLine(t("page.sign-in.taken-advice")),
      form(
        signInWithCode,
        field(t("page.sign-in.name"), name),
        field(t("page.account.your-code"), code),
        row(
          submit(t("page.sign-in.sign-in")),
          button(taken ? t("page.sign-in.other-name") : t("page.back"), startOver),
        ),
      ),
    ),
  );
}
