// The teacher's pages: her classes at /class, and one of them at /class/CODE.
import { announceRound, connectAsPlayer } from "../shared/account.js";
import { send } from "../shared/connection.js";
import { checkbox, field, form, input, linkButton, submit } from "../shared/controls.js";
import { faintLine, isolated, make, pane, redraw } from "../shared/dom.js";
import { route, screenName, showScreen } from "../shared/frame.js";
import { day, t } from "../shared/language.js";
import { showSignIn } from "../shared/signin.js";
import { Classroom } from "./classroom.js";

/** @import {ReplyOf} from "../shared/connection.js" */
/** @import {Listing} from "../shared/protocol.js" */

const list = make("div");
/** @type {Classroom | undefined} */
let shown;

export function start() {
  connectAsPlayer({ welcomed, signedOut, pushed: announceRound });
}

function signedOut() {
  shown = undefined;
  showSignIn();
}

/** @param {ReplyOf<"welcome">} welcome */
async function welcomed(welcome) {
  announceRound(welcome);
  const { code } = route();
  const reply = await send(code ? { do: "class use", class: code } : { do: "class list" });
  if (reply?.type === "classes") {
    showClasses(reply.rows);
  } else if (reply?.type === "class") {
    shown ??= new Classroom(reply, welcome.choices);
    await shown.refresh();
  } else if (reply) {
    shown = undefined;
    showScreen(
      "refused",
      pane(code, make("p", "caution", reply.message), code && linkButton(t("page.classes.mine"), "/class")),
    );
  }
}

/** @param {Listing[]} rows */
function showClasses(rows) {
  redraw(list, rows, () => [
    rows.length > 0 ? make("ul", "contests", ...rows.map(classLink)) : faintLine(t("page.none_yet")),
  ]);
  if (screenName() !== "classes") {
    showScreen(
      "classes",
      make(
        "div",
        "pair",
        pane(t("page.classes.mine"), list),
        pane(t("page.classes.new_title"), newClassForm(rows.length === 0)),
      ),
    );
  }
}

/** @param {Listing} listing */
const classLink = ({ code, title, made_at: madeAt, players }) =>
  make(
    "li",
    "",
    make(
      "a",
      { href: `/class/${code}` },
      make("b", "", isolated(title)),
      make("span", "pill", t("report.students", { count: players })),
      make("span", "faint", day(madeAt)),
    ),
  );

/** @param {boolean} focused */
function newClassForm(focused) {
  const title = input({
    maxlength: 120,
    autocapitalize: "sentences",
    placeholder: t("page.classes.title_example"),
    "data-focus": focused,
  });
  const aliases = checkbox();
  return form(
    async (outcome) => {
      const reply = await send({ do: "class new", args: [title.value, ...(aliases.checked ? ["--aliases"] : [])] });
      if (reply?.type !== "class") return outcome.showReply(reply);
      location.assign(`/class/${reply.code}#add`);
      return new Promise(() => {}); // busy until the class has loaded
    },
    faintLine(t("page.classes.about")),
    field(t("heading.title"), title),
    field(t("page.classes.aliases"), aliases),
    submit(t("page.classes.create")),
  );
}
