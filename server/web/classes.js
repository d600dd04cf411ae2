// The teacher's pages: her classes at /class, and one of them at /class/CODE.
import { callToRound, connectAsPlayer } from "./account.js";
import { classWords } from "./class-words.js";
import { Classroom } from "./classroom.js";
import { checkbox, field, form, input, linkButton, submit } from "./controls.js";
import { isolated, make, pane, redraw } from "./dom.js";
import { route, screenName, showScreen } from "./frame.js";
import { send } from "./connection.js";
import { showSignIn } from "./signin.js";
import { day } from "./words.js";

/** @import {ReplyOf} from "./connection.js" */
/** @import {Listing} from "./shared/protocol.js" */

const text = classWords.classes;
const list = make("div");
/** @type {Classroom | undefined} */
let shown;

export function start() {
  connectAsPlayer({ welcomed, stranger, pushed: callToRound });
}

function stranger() {
  shown = undefined;
  showSignIn();
}

/** @param {ReplyOf<"welcome">} welcome */
async function welcomed(welcome) {
  callToRound(welcome);
  const { code } = route();
  const reply = await send(code ? { do: "class use", class: code } : { do: "class list" });
  if (reply?.type === "classes") {
    showClasses(reply.rows);
  } else if (reply?.type === "class") {
    shown ??= new Classroom(reply, welcome.choices);
    await shown.refresh();
  } else if (reply) {
    shown = undefined;
    showScreen("refused", pane(code, make("p", "caution", reply.message), code && linkButton(text.mine, "/class")));
  }
}

/** @param {Listing[]} rows */
function showClasses(rows) {
  redraw(list, rows, () => [rows.length > 0 ? make("ul", "contests", ...rows.map(classLink)) : make("p", "faint", text.none)]);
  if (screenName() !== "classes") showScreen("classes", make("div", "pair", pane(text.mine, list), pane(text.newTitle, newClassForm(rows.length === 0))));
}

/** @param {Listing} listing */
const classLink = ({ code, title, date, players }) => make("li", "", make("a", { href: `/class/${code}` },
  make("b", "", isolated(title)), make("span", "pill", classWords.students(players)), make("span", "faint", day(date))));

/** @param {boolean} focused */
function newClassForm(focused) {
  const title = input({ maxlength: 120, autocapitalize: "sentences", placeholder: text.titleExample, "data-focus": focused });
  const aliases = checkbox();
  return form(async (outcome) => {
    const reply = await send({ do: "class new", args: [`--title=${title.value}`, ...(aliases.checked ? ["--aliases"] : [])] });
    if (reply?.type !== "class") return outcome.tell(reply);
    location.assign(`/class/${reply.code}#add`);
    return new Promise(() => {}); // busy until the class has loaded
  }, make("p", "faint", text.about), field(text.title, title), field(text.aliases, aliases), submit(text.create));
}
