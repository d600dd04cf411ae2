// The host's pages: her contests at /host, and the console of one at /host/CODE.
import { callToRound, connectAsPlayer } from "./account.js";
import { Console } from "./console.js";
import { checkbox, field, form, input, linkButton, submit } from "./controls.js";
import { isolated, make, pane, redraw } from "./dom.js";
import { route, screenName, showScreen } from "./frame.js";
import { send } from "./connection.js";
import { showSignIn } from "./signin.js";
import { day, words } from "./words.js";

/** @import {ReplyOf} from "./connection.js" */
/** @import {ContestRow} from "./shared/protocol.js" */

/** @type {Console | undefined} */
let shown;
const list = make("div");

export function start() {
  connectAsPlayer({ welcomed, stranger: showSignIn, pushed: (push) => (push.type === "contest" || push.type === "deleted" ? shown?.refresh() : callToRound(push)) });
}

/** @param {ReplyOf<"welcome">} welcome */
async function welcomed(welcome) {
  callToRound(welcome);
  const { code } = route();
  if (!code) return showContests();
  // Only opening the console takes the contest up. A tab that wakes up must not call a class away from another.
  const hosted = await send(shown ? { do: "host", contest: code } : { do: "host", args: [code] });
  if (hosted?.type === "contest") {
    if (screenName() !== "console") showScreen("console", ...(shown = new Console(hosted, welcome.choices)).elements);
    await send({ do: "watch", args: ["contest", code] });
    await shown?.refresh();
  } else if (hosted) {
    showScreen("refused", pane(code, make("p", "caution", hosted.message), linkButton(words.host.mine, "/host")));
  }
}

async function showContests() {
  const reply = await send({ do: "contests" });
  if (reply?.type !== "contests") return;
  redraw(list, reply.rows, () => [reply.rows.length > 0 ? make("ul", "contests", ...reply.rows.map(contestLink)) : make("p", "faint", words.host.none)]);
  if (screenName() !== "contests") showScreen("contests", make("div", "pair", pane(words.host.newTitle, newContestForm()), pane(words.host.mine, list, linkButton(words.bar.classes, "/class"))));
}

/** @param {ContestRow} contest */
export const contestLink = ({ code, title, date, finished }) => make("li", "", make("a", { href: `/host/${code}` },
  make("b", "", isolated(title || words.contest.untitled)), make("span", finished ? "pill" : "pill good", finished ? words.host.finished : words.host.open),
  make("span", "faint", `${code} · ${day(date)}`)));

function newContestForm() {
  const text = { required: false, maxlength: 120, autocapitalize: "sentences" };
  const title = input({ ...text, placeholder: words.host.titleExample, "data-focus": true });
  const question = input({ ...text, placeholder: words.host.questionExample });
  const [aliases, bots] = [checkbox(), checkbox()];
  return form(async (outcome) => {
    const options = [title.value.trim() && `--title=${title.value}`, question.value.trim() && `--ask=${question.value}`, aliases.checked && "--aliases", bots.checked && "--bots"];
    const reply = await send({ do: "contest new", args: options.flatMap((option) => option || []) });
    if (reply?.type !== "contest") return outcome.tell(reply);
    location.assign(`/host/${reply.code}`);
    return new Promise(() => {}); // busy until the console has loaded
  }, field(words.host.title, title), field(words.host.question, question), make("p", "faint", words.host.aboutQuestion),
  field(words.host.aliases, aliases), field(words.host.bots, bots), submit(words.host.create));
}
