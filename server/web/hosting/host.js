// The host's pages: her contests at /host, and the console of one at /host/CODE.
import { announceRound, connectAsPlayer } from "../shared/account.js";
import { send } from "../shared/connection.js";
import { contestLink } from "../shared/contests.js";
import { checkbox, field, form, input, linkButton, submit } from "../shared/controls.js";
import { faintLine, make, pane, redraw } from "../shared/dom.js";
import { route, screenName, showScreen } from "../shared/frame.js";
import { t } from "../shared/language.js";
import { showSignIn } from "../shared/signin.js";
import { Console } from "./console.js";

/** @import {ReplyOf} from "../shared/connection.js" */
/** @import {Reply} from "../shared/protocol.js" */

/** @type {Console | undefined} */
let shown;
const list = make("div");

export function start() {
  connectAsPlayer({ welcomed, signedOut: showSignIn, pushed });
}

/** @param {Reply} push */
function pushed(push) {
  if (push.type === "contest" || push.type === "deleted") shown?.refresh();
  else announceRound(push);
}

/** @param {ReplyOf<"welcome">} welcome */
async function welcomed(welcome) {
  announceRound(welcome);
  const { code } = route();
  if (!code) return showContests(welcome.teaches);
  // Only opening the console selects the contest. A tab that wakes up must not call a class away from another.
  // Nor must a teacher who only reads a report.
  const onlyLooks = shown || location.hash === "#report";
  const hosted = await send(onlyLooks ? { do: "host", contest: code } : { do: "host", args: [code] });
  if (hosted?.type === "contest") {
    if (screenName() !== "console") {
      shown = new Console(hosted, welcome.choices);
      showScreen("console", ...shown.elements);
    }
    await send({ do: "watch", args: ["contest", code] });
    await shown?.refresh();
  } else if (hosted) {
    showScreen("refused", pane(code, make("p", "caution", hosted.message), linkButton(t("page.host.mine"), "/host")));
  }
}

/** @param {string | undefined} selectedClass */
async function showContests(selectedClass) {
  const reply = await send({ do: "contests" });
  if (reply?.type !== "contests") return;
  redraw(list, reply.rows, () => [
    reply.rows.length > 0 ? make("ul", "contests", ...reply.rows.map(contestLink)) : faintLine(t("page.none_yet")),
  ]);
  if (screenName() !== "contests") {
    showScreen(
      "contests",
      make(
        "div",
        "pair",
        pane(
          t("page.host.new_title"),
          selectedClass && linkButton(t("page.host.for_class"), `/class/${selectedClass}#contests`),
          newContestForm(),
        ),
        pane(t("page.host.mine"), list, linkButton(t("page.bar.classes"), "/class")),
      ),
    );
  }
}

function newContestForm() {
  const text = { required: false, maxlength: 120, autocapitalize: "sentences" };
  const title = input({ ...text, placeholder: t("page.host.title_example"), "data-focus": true });
  const question = input({ ...text, placeholder: t("page.host.question_example") });
  const aliases = checkbox();
  const bots = checkbox();
  return form(
    async (outcome) => {
      const args = [title.value, `--ask=${question.value}`];
      if (aliases.checked) args.push("--aliases");
      if (bots.checked) args.push("--bots");
      const reply = await send({ do: "contest new", args });
      if (reply?.type !== "contest") return outcome.showReply(reply);
      location.assign(`/host/${reply.code}`);
      return new Promise(() => {}); // busy until the console has loaded
    },
    field(t("heading.title"), title),
    field(t("page.host.question"), question),
    faintLine(t("page.host.about_question")),
    field(t("page.host.aliases"), aliases),
    field(t("page.host.bots"), bots),
    submit(t("page.contest.create")),
  );
}
