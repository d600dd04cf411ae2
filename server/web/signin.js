// The ways in: a contest's code, a new name, or a name with its player code.
import { cardsOnly, signIn } from "./account.js";
import { button, field, form, input, submit } from "./controls.js";
import { isolated, make, pane, row } from "./dom.js";
import { logo, plainCode, route, screenName, setAddress, showScreen } from "./frame.js";
import { insist } from "./connection.js";
import { words } from "./words.js";

/** @import {Outcome} from "./controls.js" */
/** @import {Child} from "./dom.js" */

const cardShape = /^[2-9][2-9A-Z]{11}$/;

/** Shows the first screen for this address. A reconnect leaves a form that is on show as it is. */
export function showSignIn() {
  if (screenName() === "sign-in") return;
  const { page, code } = route();
  if (page === "mod" || (cardsOnly && page && page !== "join")) return showReturning("");
  if (page && page !== "join") {
    return showName(pane(page === "class" ? words.signIn.toTeach : words.signIn.toHost, make("p", "faint", words.signIn.hostAdvice), nameForm(true)));
  }
  const contest = codeForm(invite, { value: code, "data-focus": page === "join" });
  showName(make("div", "hero", logo(), make("p", "", words.signIn.tagline)),
    ...(cardsOnly && !page ? [pane("", nameForm(true))] : [pane(words.signIn.joinTitle, contest), pane(words.signIn.soloTitle, nameForm(false))]));
  if (code) contest.querySelector("button")?.click();
}

/** @param {...Child} children */
function showName(...children) {
  const returning = button(words.signIn.haveCode, () => showReturning(""), "plain");
  showScreen("sign-in", ...children, returning);
}

function startOver() {
  if (route().page === "mod" || cardsOnly) return location.assign("/");
  showScreen("");
  showSignIn();
}

/**
 * @param {(code: string, outcome: Outcome) => unknown} action
 * @param {import("./dom.js").Attributes} [attributes]
 */
export function codeForm(action, attributes) {
  const code = input({ class: "contest-code", autocapitalize: "characters", enterkeyhint: "go", ...attributes });
  return form((outcome) => action(plainCode(code.value), outcome), row(field(words.signIn.contestCode, code), submit(words.signIn.join)));
}

/** Names the contest before a name is claimed for it. @param {string} code @param {Outcome} outcome */
async function invite(code, outcome) {
  if (cardShape.test(code)) return outcome.tell(await signIn(code));
  const contest = await insist({ do: "results", args: [code] });
  if (contest.type !== "standings") {
    setAddress("/");
    return outcome.tell(contest);
  }
  setAddress(`/join/${contest.code}`);
  const caution = contest.finished ? words.signIn.finished : contest.locked && words.signIn.locked;
  showName(
    make("div", "hero", make("p", "", words.signIn.joining), make("h2", "", isolated(contest.title || words.contest.untitled)),
      make("p", "", words.contest.hostedBy(contest)), make("p", "pill", contest.code)),
    pane("", caution && make("p", "caution", caution), nameForm(true)),
    button(words.signIn.otherContest, () => location.assign("/join"), "plain"));
}

/** @param {boolean} focused */
function nameForm(focused) {
  const name = input({ autocapitalize: "words", enterkeyhint: "go", "data-focus": focused });
  return form(async (outcome) => {
    const reply = await signIn(name.value.trim());
    if (reply.type === "error" && reply.contest) await invite(reply.contest, outcome);
    else if (reply.type === "error" && reply.code === "name-taken") showReturning(name.value.trim());
    else outcome.tell(reply);
  }, row(field(cardsOnly ? words.signIn.card : words.signIn.nameOrCard, name), submit(words.signIn.go, focused ? "primary" : "")));
}

/** The code has a masked field of its own, which never turns into another. @param {string} taken */
function showReturning(taken) {
  const name = input({ value: taken, autocomplete: "username", "data-focus": !taken });
  const code = input({ type: "password", autocomplete: "off", "data-focus": Boolean(taken) });
  showScreen("sign-in", pane(taken ? words.signIn.taken(taken) : words.signIn.returning,
    taken && make("p", "faint", words.signIn.takenAdvice),
    form(async (outcome) => outcome.tell(await signIn(name.value.trim(), code.value)) || code.select(),
      field(words.signIn.name, name), field(words.account.yourCode, code),
      row(submit(words.signIn.signIn), button(taken ? words.signIn.otherName : words.back, startOver)))));
}
