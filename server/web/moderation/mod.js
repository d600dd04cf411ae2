// The moderator's page. Its lists change only when she acts or asks, so that no row moves under a finger.
import { announceRound, connectAsPlayer } from "../shared/account.js";
import { sendAfterAsking } from "../shared/confirm.js";
import { send } from "../shared/connection.js";
import { eraseLabels } from "../shared/contests.js";
import {
  button,
  cancelButton,
  dialog,
  field,
  form,
  ignorePressesBriefly,
  input,
  Outcome,
  select,
  submit,
} from "../shared/controls.js";
import { faintLine, fill, isolated, make, pane, row, stack } from "../shared/dom.js";
import { screenName, showScreen } from "../shared/frame.js";
import { levelName } from "../shared/labels.js";
import { day, dayAndTime, t, withoutMarks } from "../shared/language.js";
import { showSignIn } from "../shared/signin.js";

/** @import {ReplyOf} from "../shared/connection.js" */
/** @import {Labels} from "../shared/confirm.js" */
/** @import {Choice, Listing, LogRow, NameRow, Request} from "../shared/protocol.js" */

const lists = { names: make("ul", "seats"), contests: make("ul", "seats"), log: make("ul", "log") };
const outcomes = { names: new Outcome(), contests: new Outcome() };

export function start() {
  document.title = withoutMarks(t("page.window_title", { title: t("page.bar.mod") }));
  connectAsPlayer({ welcomed, signedOut: showSignIn, pushed: announceRound });
}

/** @param {ReplyOf<"welcome">} welcome */
function welcomed(welcome) {
  announceRound(welcome);
  if (!welcome.moderator) {
    return showScreen("refused", pane(t("page.bar.mod"), make("p", "caution", t("page.mod.not_you"))));
  }
  if (screenName() !== "mod") showPanes(welcome.choices);
  return refresh();
}

/** @param {Choice[]} choices */
function showPanes(choices) {
  const heading = make(
    "div",
    "spread heading",
    make("h2", "", t("page.bar.mod")),
    button(t("page.mod.refresh"), refresh),
  );
  const left = stack(namesPane(), pane(t("help_group.contests"), outcomes.contests.element, lists.contests));
  const right = stack(sweepPane(), resetPane(choices), pane(t("page.mod.log"), lists.log));
  showScreen("mod", heading, make("div", "pair", left, right));
}

function namesPane() {
  const name = input();
  const controls = row(field(t("page.mod.any_name"), name), submit(t("page.seats.manage"), ""));
  const lookUp = form((outcome) => findPlayer(outcome, name.value), controls);
  return pane(t("page.mod.names"), lookUp, outcomes.names.element, lists.names);
}

/**
 * @param {Outcome} outcome
 * @param {string} nameOrAlias
 */
async function findPlayer(outcome, nameOrAlias) {
  const reply = await send({ do: "mod names", args: [nameOrAlias] });
  if (reply?.type !== "names") outcome.showReply(reply);
  else if (reply.rows.length === 1) manage(reply.rows[0].name);
  else showNames(reply);
}

/** @param {ReplyOf<"names">} names */
function showNames({ rows, more: count }) {
  fill(lists.names, ...rows.map(nameRow), count ? make("li", "faint", t("mod.more_names", { count })) : undefined);
}

function sweepPane() {
  const time = select([
    ["10m", t("page.mod.last_10_minutes")],
    ["2m", t("page.mod.last_2_minutes")],
    ["30m", t("page.mod.last_30_minutes")],
    ["1h", t("page.mod.last_hour")],
    ["24h", t("page.mod.last_day")],
  ]);
  const sweep = form(
    (outcome) => act(outcome, { do: "mod sweep", args: [time.value] }),
    row(field(t("page.mod.made_in"), time), submit(t("page.mod.sweep_them"))),
  );
  const undo = form(
    (outcome) => act(outcome, { do: "mod sweep", args: ["undo"] }),
    row(submit(t("page.mod.undo_sweep"), "quiet small")),
  );
  return pane(t("page.mod.sweep"), faintLine(t("page.mod.about_sweep")), sweep, undo);
}

/** @param {Choice[]} choices */
function resetPane(choices) {
  const level = select(choices.filter((choice) => choice.range).map(({ name }) => [name, levelName(name)]));
  const reset = form(
    (outcome) => act(outcome, { do: "mod reset", args: [level.value] }),
    row(field(t("heading.level"), level), submit(t("page.mod.reset_it"), "")),
  );
  return pane(t("page.mod.reset"), reset);
}

async function refresh() {
  const [names, contests, log] = await Promise.all(
    ["mod names", "mod contests", "mod log"].map((command) => send({ do: command })),
  );
  if (names?.type === "names") showNames(names);
  if (contests?.type === "overview") {
    fill(
      lists.contests,
      ...contests.rows.map(contestRow),
      contests.more ? make("li", "faint", t("common.and_more", { count: contests.more })) : undefined,
    );
  }
  if (log?.type === "log") fill(lists.log, ...log.rows.map(logRow));
  ignorePressesBriefly();
}

/**
 * Sends a request, asks the server's question if it has one, and shows the outcome.
 * @param {Outcome} outcome
 * @param {Request} request
 * @param {Labels} [labels]
 */
async function act(outcome, request, labels = { title: t("page.mod.sure"), yes: t("page.mod.go_ahead") }) {
  const reply = await sendAfterAsking(request, labels);
  if (reply === null) return reply;
  outcome.showReply(reply);
  await refresh();
  return reply;
}

/** @param {NameRow} player */
function nameRow(player) {
  const labels = {
    flagged: t("mod.flagged"),
    hidden: t("mod.hidden"),
    bot: t("mod.bot"),
    moderator: t("mod.moderator"),
  };
  const marks = /** @type {const} */ (["flagged", "hidden", "bot", "moderator"]).filter((mark) => player[mark]);
  const edit = button(t("page.seats.manage"), () => manage(player.name), "small");
  edit.setAttribute("aria-label", withoutMarks(t("page.seats.edit_name", { name: player.name })));
  return make(
    "li",
    "",
    make(
      "div",
      "",
      make("b", "", isolated(player.name)),
      ...marks.flatMap((mark) => [" ", make("span", `pill ${mark}-name`, labels[mark])]),
      player.alias && make("small", "faint made", t("mod.alias", { alias: player.alias })),
      make("small", "faint made", dayAndTime(player.made_at)),
    ),
    !player.moderator && edit,
  );
}

/** @param {string} name */
function manage(name) {
  const newName = input({ value: name });
  const said = new Outcome();
  /**
   * @param {string} command
   * @param {Labels} labels
   */
  const asking = (command, labels) => async () => {
    const reply = await act(outcomes.names, { do: command, args: [name] }, labels);
    if (reply?.type !== "issued-code") return;
    outcomes.names.say();
    dialog(
      t("page.mod.new_code_of", { name: reply.name }),
      make("p", "code", reply.code),
      row(cancelButton(t("page.close"))),
    );
  };
  const replacing = { title: t("page.mod.replacing.title", { name }), yes: t("page.mod.replacing.yes") };
  const deleting = { title: t("page.mod.deleting.title", { name }), yes: t("page.mod.deleting.yes") };
  const opened = dialog(
    isolated(name),
    row(
      button(t("page.mod.hide"), () => act(said, { do: "mod hide", args: [name] }), "primary"),
      button(t("page.mod.show"), () => act(said, { do: "mod show", args: [name] })),
    ),
    said.element,
    form(
      async (outcome) => {
        const reply = await act(outcome, { do: "mod rename", args: [name, newName.value] });
        if (reply?.type !== "ok") return;
        outcomes.names.showReply(reply);
        opened.close();
      },
      row(field(t("page.mod.new_name"), newName), submit(t("page.rename"), "")),
    ),
    row(
      cancelButton(t("page.close")),
      button(t("page.mod.new_code"), asking("mod newcode", replacing)),
      button(t("page.mod.delete"), asking("mod delete", deleting), "danger"),
    ),
  );
}

/** @param {Listing} listing */
function contestRow(listing) {
  const { code, title, is_class: isClass } = listing;
  const request = { do: isClass ? "class delete" : "contest delete", args: [code] };
  const erase = () => act(outcomes.contests, request, eraseLabels(title || code));
  return make(
    "li",
    "",
    make(
      "div",
      "",
      make("b", "", isolated(title || t("page.contest.untitled"))),
      " ",
      listing.flagged && make("span", "pill flagged-name", t("mod.flagged")),
      make("small", "faint made", listingText(listing)),
    ),
    button(t("page.mod.erase"), erase, "small"),
  );
}

/** @param {LogRow} entry */
const logRow = (entry) => make("li", "", logText(entry), make("small", "faint made", dayAndTime(entry.at)));

/** @param {Listing} listing */
function listingText({ is_class: isClass, code, host, players, made_at: madeAt }) {
  const values = { code, host, count: players, date: day(madeAt) };
  return isClass ? t("page.mod.class_listing", values) : t("page.mod.contest_listing", values);
}

/**
 * The action is the word of the command that was given, which is the same in every language.
 * @param {LogRow} entry
 */
function logText({ operator, by, action, name, ...entry }) {
  const detail = entry.former_name ? t("mod.former_name", { name: entry.former_name }) : entry.detail;
  const who = operator ? t("page.mod.admin_tool") : by || t("page.mod.deleted_player");
  if (name && detail) return t("page.mod.entry_name_detail", { who, action, name, detail });
  if (name) return t("page.mod.entry_name", { who, action, name });
  if (detail) return t("page.mod.entry_detail", { who, action, detail });
  return t("page.mod.entry", { who, action });
}
