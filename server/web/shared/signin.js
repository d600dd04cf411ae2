// The ways in: a contest's code, a new name, or a name with its player code.
import { cardsOnly, mayForgetPlayer, signedIn, signIn } from "./account.js";
import { sendUntilAnswered } from "./connection.js";
import { button, field, form, input, submit } from "./controls.js";
import { faintLine, isolated, make, pane, row } from "./dom.js";
import { logo, plainCode, route, screenName, setAddress, showScreen } from "./frame.js";
import { hostedBy } from "./labels.js";
import { t } from "./language.js";
import { secureReminder, showSecureWay, takesCards } from "./secure.js";

/** @import {Outcome} from "./controls.js" */
/** @import {Attributes, Child} from "./dom.js" */

/** A player code, whole or not. A contest's code is shorter, or begins with a letter. */
const likeCard = /^(\d[\dA-Z]{9}|[\dA-Z]{11})/;

/** Shows the first screen for this address. A reconnect leaves a form that is on show as it is. */
export function showSignIn() {
  if (["sign-in", "secure"].includes(screenName())) return;
  const { page, code } = route();
  if (page === "mod" || (cardsOnly && page && page !== "join")) return showReturning("");
  if (page && page !== "join") {
    return showName(
      pane(
        page === "class" ? t("page.sign_in.to_teach") : t("page.sign_in.to_host"),
        faintLine(t("page.sign_in.host_advice")),
        nameForm(true),
      ),
    );
  }
  const contest = codeForm(showContestWelcome, { value: code, "data-focus": page === "join" });
  showName(
    make("div", "hero", logo(), make("p", "", t("page.sign_in.tagline"))),
    (page || !cardsOnly) && pane(t("page.sign_in.join_title"), contest),
    !cardsOnly && pane(t("page.sign_in.solo_title"), nameForm(false)),
    takesCards() && pane(t("page.sign_in.card_title"), cardForm(cardsOnly && !page)),
  );
  if (code) contest.querySelector("button")?.click();
}

/** @param {...Child} children */
function showName(...children) {
  const returning = button(t("page.sign_in.have_code"), () => showReturning(""), "plain");
  showScreen("sign-in", !takesCards() && secureReminder(), ...children, returning);
}

function startOver() {
  if (route().page === "mod" || cardsOnly) return location.assign("/");
  showScreen("");
  showSignIn();
}

/**
 * Takes a contest's code. A card's code signs its student in, in place of whoever is.
 * @param {(code: string, outcome: Outcome) => unknown} action
 * @param {Attributes} [attributes]
 */
export function codeForm(action, attributes) {
  const code = input({ class: "contest-code", autocapitalize: "characters", enterkeyhint: "go", ...attributes });
  return form(
    (outcome) => {
      const typed = plainCode(code.value);
      if (!likeCard.test(typed)) return action(typed, outcome);
      setAddress("/");
      return signInWithCard(typed, outcome);
    },
    row(field(t("page.sign_in.contest_code"), code), submit(t("page.sign_in.join"))),
  );
}

export function cardForm(focused = true) {
  const code = input({ autocapitalize: "characters", enterkeyhint: "go", "data-focus": focused });
  return form(
    (outcome) => signInWithCard(code.value, outcome),
    row(field(t("page.sign_in.card"), code), submit(t("page.sign_in.go"), focused ? "primary" : "")),
  );
}

/**
 * @param {string} code
 * @param {Outcome} outcome
 */
async function signInWithCard(code, outcome) {
  if (!takesCards()) return showSecureWay();
  if (signedIn && !(await mayForgetPlayer())) return;
  outcome.showReply(await signIn("", code));
}

/**
 * Shows the contest's title before the player picks a name for it.
 * @param {string} code
 * @param {Outcome} outcome
 */
async function showContestWelcome(code, outcome) {
  const contest = await sendUntilAnswered({ do: "results", args: [code] });
  if (contest.type !== "standings") {
    setAddress("/");
    return outcome.showReply(contest);
  }
  setAddress(`/join/${contest.code}`);
  const caution = contest.finished ? t("error.finished") : contest.locked && t("page.sign_in.locked");
  showName(
    make(
      "div",
      "hero",
      make("p", "", t("page.sign_in.joining")),
      make("h2", "", isolated(contest.title || t("page.contest.untitled"))),
      make("p", "", hostedBy(contest)),
      make("p", "pill", contest.code),
    ),
    pane(
      "",
      caution && make("p", "caution", caution),
      contest.cards && faintLine(t("page.sign_in.class_only")),
      contest.cards || cardsOnly ? takesCards() && cardForm() : nameForm(true),
    ),
    button(t("page.sign_in.other_contest"), () => location.assign("/join"), "plain"),
  );
}

/** @param {boolean} focused */
function nameForm(focused) {
  const name = input({ autocapitalize: "words", enterkeyhint: "go", "data-focus": focused });
  return form(
    async (outcome) => {
      if (!takesCards() && /^\d[\dA-Z]{11}$/.test(plainCode(name.value))) return showSecureWay();
      const reply = await signIn(name.value.trim());
      if (reply?.type !== "error") outcome.showReply(reply);
      else if (reply.contest) await showContestWelcome(reply.contest, outcome);
      else if (reply.code === "name-taken") showReturning(name.value.trim());
      else if (reply.code === "wrong-code") showReturning("", name.value, reply.message);
      else outcome.showReply(reply);
    },
    row(field(t("page.sign_in.name"), name), submit(t("page.sign_in.go"), focused ? "primary" : "")),
  );
}

/**
 * The code has a masked field of its own, which never turns into another.
 * @param {string} taken a name that somebody has
 * @param {string} [typedCode] one that came with no name, and is on no card
 * @param {string} [advice]
 */
function showReturning(taken, typedCode = "", advice = taken && t("page.sign_in.taken_advice")) {
  const name = input({ value: taken, required: false, autocomplete: "username", "data-focus": !taken });
  const code = input({ type: "password", value: typedCode, autocomplete: "off", "data-focus": Boolean(taken) });
  /** @param {Outcome} outcome */
  async function signInWithCode(outcome) {
    const reply = await signIn(name.value.trim(), code.value);
    if (!outcome.showReply(reply)) code.select();
  }
  showScreen(
    "sign-in",
    pane(
      taken ? t("page.sign_in.taken", { name: taken }) : t("page.sign_in.returning"),
      advice && faintLine(advice),
      !taken && secureReminder(),
      form(
        signInWithCode,
        field(t("page.sign_in.name"), name),
        field(t("page.account.your_code"), code),
        !taken && takesCards() && faintLine(t("page.sign_in.card_needs_no_name")),
        row(
          submit(t("page.sign_in.sign_in")),
          button(taken ? t("page.sign_in.other_name") : t("page.back"), startOver),
        ),
      ),
    ),
  );
}
