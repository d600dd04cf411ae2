// The host's controls. Each one sends the command that a host would type.
import { Clock } from "./clock.js";
import { button, byId, fill, make, onSubmit, setText, table, typed } from "./dom.js";

/** @import {Contest, Reply} from "./protocol.js" */

const whoInterval = 3000;

/** Picks quotes that the text does not use. @param {string} text */
const quoted = (text) => (/["”]/.test(text) ? `'${text}'` : `"${text}"`);

/** @param {string} name @param {string} csv */
export function download(name, csv) {
  const anchor = make("a", "");
  anchor.href = URL.createObjectURL(new Blob([csv], { type: "text/csv" }));
  anchor.download = name;
  anchor.click();
  setTimeout(() => URL.revokeObjectURL(anchor.href), 60_000);
}

export class HostPanel {
  /** The contest on show, or empty. */
  code = "";
  #clock = new Clock(byId("host-clock"));
  #actions = "";
  #run;
  #ask;

  /**
   * @param {(line: string) => Promise<Reply | undefined>} run sends a line and shows its reply
   * @param {(line: string) => Promise<Reply | undefined>} ask only sends it
   */
  constructor(run, ask) {
    this.#run = run;
    this.#ask = ask;
    onSubmit("new-contest", (field) =>
      run(`contest new ${quoted(field("title"))} ${field("aliases")} ${field("bots")} ${field("ask") && `--ask ${quoted(field("ask"))}`}`));
    onSubmit("start", (field) => run(`start ${["level", "kind", "time", "practice", "hints"].map(field).join(" ")}`));
    onSubmit("void", (field, pressed) => run(`void ${field("round")} ${pressed}`));
    onSubmit("moderate", async (field, pressed) => {
      await run(`${pressed} ${quoted(field("seat"))} ${pressed === "kick" ? "" : field("name")}`);
      this.#showWho();
    });
    byId("my-contests").addEventListener("click", () => run("contests"));
    byId("delete").addEventListener("click", () => confirm("Erase this contest, with all its scores?") && run(`contest delete ${this.code}`));
    setInterval(() => this.#showWho(), whoInterval);
  }

  /** @param {string} code */
  async open(code) {
    this.code = code;
    const reply = await this.#ask(`watch contest ${code}`);
    if (reply?.type === "contest") this.show(reply);
    typed("hosting", HTMLDetailsElement).open = false;
  }

  close() {
    this.code = "";
    this.#clock.stop();
    byId("host").hidden = true;
  }

  /** @param {Contest} contest */
  show(contest) {
    if (contest.code !== this.code) return;
    const round = contest.round;
    byId("host").hidden = false;
    byId("host-round").hidden = contest.finished || Boolean(round?.open);
    setText(byId("host-title"), `You are hosting ${contest.title || "a contest"}`);
    setText(byId("host-code"), contest.code);
    const status = round ? `${round.name}. ${contest.status}.` : `${contest.status}.`;
    if (status !== byId("host-status").textContent) this.#showWho();
    setText(byId("host-status"), status);
    typed("host-projector", HTMLAnchorElement).href = `/c/${contest.code}`;
    if (round?.open) this.#clock.run(round.seconds_left);
    else this.#clock.stop();
    this.#showActions(contest);
  }

  /** @param {Contest} contest */
  #showActions(contest) {
    const next = contest.next ?? "";
    const actions = [];
    if (contest.round?.open) actions.push(["One more minute", "extend 1m"], ["End the round", "end"]);
    else if (next.startsWith("start")) actions.push([`S${next.slice(1)}`, next]);
    if (!contest.finished) actions.push(contest.locked ? ["Unlock", "unlock"] : ["Lock", "lock"]);
    if (!contest.finished && contest.round && !contest.round.open) actions.push(["Finish", "finish"]);
    if (contest.finished) actions.push(["Reopen", "finish undo"]);
    if (contest.round) actions.push(["Standings", `results ${contest.code}`], ["Download CSV", `export ${contest.code}`]);
    // Buttons that have not changed stay, and keep the keyboard's focus.
    if (actions.join() + next === this.#actions) return;
    this.#actions = actions.join() + next;
    const row = byId("host-actions");
    const focused = row.contains(document.activeElement);
    fill(row, ...actions.map(([label, line]) =>
      button(label, () => this.#run(line), line === next ? "primary" : "")));
    if (focused) row.querySelector("button")?.focus();
  }

  async #showWho() {
    const reply = this.code && !document.hidden ? await this.#ask("who") : undefined;
    if (reply?.type !== "who") return;
    const rows = reply.rows.map((seat) => ({
      cells: [String(seat.seat), make("span", "", make("bdi", "", seat.name), seat.alias && ` (${seat.alias})`),
        make("span", `state-${seat.state}`, seat.state), seat.note],
    }));
    fill(byId("who"), rows.length > 0 && table(reply.summary.replace(/ Round .*/, ""), ["#Seat", "Name", "State", "Round"], rows));
  }
}
