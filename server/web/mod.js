// The moderator's page. Its lists change only when she acts or asks, so that no row moves under a finger.
import { callToRound, connectAsPlayer } from "./account.js";
import { button, cancelButton, confirmed, dialog, field, form, input, Outcome, select, settle, submit } from "./controls.js";
import { fill, isolated, make, pane, row } from "./dom.js";
import { screenName, showScreen } from "./frame.js";
import { send } from "./connection.js";
import { showSignIn } from "./signin.js";
import { day, levelName, words } from "./words.js";

/** @import {ReplyOf} from "./connection.js" */
/** @import {Listing, LogRow, NameRow, Request} from "./shared/protocol.js" */

const lists = { names: make("ul", "seats"), contests: make("ul", "seats"), log: make("ul", "log") };
const outcomes = { names: new Outcome(), contests: new Outcome() };

export function start() {
  document.title = words.pageTitle(words.bar.mod);
  connectAsPlayer({ welcomed, stranger: showSignIn, pushed: callToRound });
}

/** @param {ReplyOf<"welcome">} welcome */
function welcomed(welcome) {
  callToRound(welcome);
  if (!welcome.moderator) return showScreen("refused", pane(words.bar.mod, make("p", "caution", words.mod.notYou)));
  if (screenName() !== "mod") {
    const name = input();
    const time = select(Object.entries(words.mod.times));
    const level = select(welcome.choices.filter((choice) => choice.range).map((choice) => [choice.name, levelName(choice.name)]));
    showScreen("mod",
      make("div", "spread heading", make("h2", "", words.bar.mod), button(words.mod.refresh, refresh)),
      make("div", "pair",
        make("div", "stack",
          pane(words.mod.names, form(() => manage(name.value.trim()), row(field(words.mod.anyName, name), submit(words.seats.manage, ""))),
            outcomes.names.element, lists.names),
          pane(words.mod.contests, outcomes.contests.element, lists.contests)),
        make("div", "stack",
          pane(words.mod.sweep, make("p", "faint", words.mod.aboutSweep),
            form((outcome) => act(outcome, { do: "mod sweep", args: [time.value] }), row(field(words.mod.madeIn, time), submit(words.mod.sweepThem))),
            form((outcome) => act(outcome, { do: "mod sweep", args: ["undo"] }), row(submit(words.mod.undoSweep, "quiet small")))),
          pane(words.mod.reset, form((outcome) => act(outcome, { do: "mod reset", args: [level.value] }), row(field(words.level, level), submit(words.mod.resetIt, "")))),
          pane(words.mod.log, lists.log))));
  }
  return refresh();
}

async function refresh() {
  const [names, contests, log] = await Promise.all(["mod names", "mod contests", "mod log"].map((command) => send({ do: command })));
  if (names?.type === "names") fill(lists.names, ...names.rows.map(nameRow));
  if (contests?.type === "overview") fill(lists.contests, ...contests.rows.map(contestRow), contests.more ? make("li", "faint", words.andMore(contests.more)) : undefined);
  if (log?.type === "log") fill(lists.log, ...log.rows.map(logRow));
  settle();
}

/**
 * Puts the server's question, if it has one, and tells the outcome.
 * @param {Outcome} outcome
 * @param {Request} request
 * @param {boolean} [agreed] says that the page has asked already
 */
async function act(outcome, request, agreed) {
  let reply = await send(request);
  if (reply?.type === "confirm") {
    const yes = agreed || (await confirmed({ title: words.mod.sure, text: reply.message ?? "", yes: words.mod.goAhead }));
    reply = await send({ say: yes ? "yes" : "no", prompt: "confirm" });
  }
  outcome.tell(reply);
  await refresh();
  return reply;
}

/** @param {NameRow} player */
function nameRow(player) {
  const marks = /** @type {const} */ (["flagged", "hidden", "bot", "moderator"]).filter((mark) => player[mark]);
  const edit = button(words.seats.manage, () => manage(player.name), "small");
  edit.setAttribute("aria-label", words.seats.manageSeat(player.name));
  return make("li", "", make("div", "", make("b", "", isolated(player.name)), ...marks.flatMap((mark) => [" ", make("span", `pill ${mark}-name`, words.mod.marks[mark])]),
    make("small", "faint made", player.made)), !player.moderator && edit);
}

/** @param {string} name */
function manage(name) {
  const newName = input({ value: name });
  const said = new Outcome();
  /** @param {string} command @param {import("./words.js").Question} question */
  const asking = (command, question) => async () => {
    if (!(await confirmed(question))) return;
    const reply = await act(outcomes.names, { do: command, args: [name] }, true);
    if (reply?.type !== "issued-code") return;
    outcomes.names.say();
    dialog(words.mod.newCodeOf(reply.name), make("p", "code", reply.code), row(cancelButton(words.close)));
  };
  const opened = dialog(isolated(name),
    row(button(words.mod.hide, () => act(said, { do: "mod hide", args: [name] }), "primary"), button(words.mod.show, () => act(said, { do: "mod show", args: [name] }))),
    said.element,
    form(async (outcome) => {
      const reply = await act(outcome, { do: "mod rename", args: [name, newName.value] });
      if (reply?.type === "ok" && outcomes.names.tell(reply)) opened.close();
    }, row(field(words.mod.newName, newName), submit(words.seats.rename, ""))),
    row(cancelButton(words.close), button(words.mod.newCode, asking("mod newcode", words.mod.replacing(name))), button(words.mod.delete, asking("mod delete", words.mod.deleting(name)), "danger")));
}

/** @param {Listing} listing */
function contestRow(listing) {
  const { code, title, players, is_class: isClass } = listing;
  const erase = async () => (await confirmed((isClass ? words.mod.erasingClass : words.host.erasing)(title || code, players)))
    && act(outcomes.contests, { do: isClass ? "class delete" : "contest delete", args: [code] }, true);
  return make("li", "", make("div", "", make("b", "", isolated(title || words.contest.untitled)), " ", listing.flagged && make("span", "pill flagged-name", words.mod.marks.flagged),
    make("small", "faint made", words.mod.listing(listing, day(listing.date)))), button(words.mod.erase, erase, "small"));
}

/** @param {LogRow} entry */
const logRow = (entry) => make("li", "", words.mod.entry(entry), make("small", "faint made", entry.time));
