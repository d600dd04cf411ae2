// The console of one contest. Each control keeps its place and its meaning, and is disabled while it does not apply.
import { histogram, podium, standingsTable } from "./charts.js";
import { Clock } from "./clock.js";
import { button, checkbox, confirmed, field, form, input, linkButton, Outcome, select, settle, submit } from "./controls.js";
import { download, isolated, make, pane, redraw, row, setText } from "./dom.js";
import { screenName, showScreen } from "./frame.js";
import { invitation } from "./invite.js";
import { send } from "./connection.js";
import { ContestReport } from "./report.js";
import { Seats } from "./seats.js";
import { levelName, words } from "./words.js";

/** @import {Choice, Contest, Request, RoundKind} from "./shared/protocol.js" */

/** Who is stuck or away changes with time alone, and is no news from the server. */
const refreshInterval = 3000;
const mostStandings = 300;

export class Console {
  #contest;
  #seats;
  #report;
  #clock = new Clock();
  #roundName = make("h2");
  #progress = make("b");
  #bar = make("progress", { "aria-label": words.host.progress });
  #scores = make("div", "stack scores");
  #rounds = make("ul", "rounds");
  #outcomes = { round: new Outcome(), door: new Outcome(), rounds: new Outcome(), end: new Outcome() };
  #extend = button(words.host.extend, () => this.#act("round", { do: "extend", args: ["1m"], round: this.#newest }));
  #end = button(words.host.end, () => this.#endRound());
  #lock = checkbox();
  #finish = button(words.host.finish, () => this.#finishContest());
  #reopen = button(words.host.reopen, () => this.#act("end", { do: "finish", args: ["undo"] }));
  #level;
  #opponent = select(Object.entries(words.opponent.names));
  #minutes = input({ inputmode: "decimal", required: false, maxlength: 12, placeholder: words.host.usualTime });
  #practice = checkbox();
  #hints = checkbox();
  #start = submit("");
  /** The plan that the next round's form was last filled from. */
  #plan = "";
  #refreshing = false;
  #outdated = false;

  /** @param {Contest} contest @param {Choice[]} choices */
  constructor(contest, choices) {
    this.#contest = contest;
    this.#seats = new Seats((request) => this.#command(request), !contest.cards);
    this.#report = new ContestReport(contest);
    this.#level = select(choices.filter((choice) => choice.range).map(({ name }) => [name, levelName(name)]));
    const { code, title, join = {} } = contest;
    document.title = words.pageTitle(title || code);
    const projector = linkButton(words.host.projector, `/c/${code}`, "primary");
    projector.target = "_blank";
    this.#lock.toggleAttribute("data-guarded", true);
    this.#lock.addEventListener("change", () => this.#act("door", { do: this.#lock.checked ? "lock" : "unlock" }));
    const next = form((outcome) => this.#startRound(outcome),
      make("div", "fields", field(words.level, this.#level), field(words.opponent.label, this.#opponent), field(words.host.minutes, this.#minutes)),
      row(field(words.host.practice, this.#practice), field(words.host.hints, this.#hints)), this.#start);
    this.elements = [
      make("div", "spread heading", make("h2", "", isolated(title || words.contest.untitled)), row(...this.#report.controls, linkButton(words.host.mine, "/host"), projector)),
      make("div", "stack",
        make("section", "pane running", this.#roundName, make("div", "spread", this.#progress, this.#clock.element), this.#bar,
          row(this.#extend, this.#end), this.#outcomes.round.element),
        pane(words.host.nextRound, next),
        pane(words.host.wrapUp, row(this.#finish, this.#reopen),
          row(button(words.host.download, () => this.#download("csv")), button(words.host.downloadExcel, () => this.#download("xlsx"))), this.#outcomes.end.element,
          this.#rounds, this.#outcomes.rounds.element, button(words.host.erase, () => this.#erase(), "quiet small erase"))),
      make("div", "stack", pane("", invitation(join, contest), field(words.host.lock, this.#lock), this.#outcomes.door.element), this.#seats.element),
      this.#scores, this.#report.element,
    ];
    this.#draw();
    setInterval(() => document.hidden || this.refresh(), refreshInterval);
  }

  get #newest() {
    return this.#contest.round?.number ?? 0;
  }

  /** Asks for the contest and its seats. Calls that come while one is under way make one more. */
  async refresh() {
    this.#outdated = true;
    if (this.#refreshing) return;
    this.#refreshing = true;
    while (this.#outdated && screenName() === "console") {
      this.#outdated = false;
      const { code } = this.#contest;
      const [contest, who] = await Promise.all([send({ do: "results", args: [code] }), send({ ...this.#seats.request(), contest: code })]);
      if (who?.type === "who") this.#seats.show(who);
      if (contest?.type === "standings") {
        this.#contest = contest;
        this.#draw();
      } else if (contest?.type === "error" && contest.code === "no-such-contest") {
        showScreen("refused", pane(words.host.erased(code), linkButton(words.host.mine, "/host")));
      }
    }
    this.#refreshing = false;
  }

  /** Sends once, since more time or a new round must not come twice. @param {Request} request */
  async #command(request) {
    const reply = await send({ ...request, contest: this.#contest.code });
    await this.refresh();
    settle();
    return reply;
  }

  /** @param {"round" | "door" | "rounds" | "end"} where @param {Request} request */
  async #act(where, request) {
    for (const outcome of Object.values(this.#outcomes)) outcome.say();
    this.#outcomes[where].tell(await this.#command(request));
  }

  /** @param {Outcome} outcome */
  async #startRound(outcome) {
    const options = [this.#minutes.value.trim(), this.#practice.checked && "practice", this.#hints.checked && "hints"];
    const args = [this.#level.value, this.#opponent.value, ...options.flatMap((option) => option || [])];
    const reply = await this.#command({ do: "start", args, round: this.#newest });
    this.#outcomes.round.say();
    if (reply?.type === "ok") this.#minutes.value = "";
    else outcome.tell(reply);
  }

  async #endRound() {
    const { round } = this.#contest;
    if (round && (await confirmed(words.host.ending(round)))) await this.#act("round", { do: "end", round: round.number });
  }

  async #finishContest() {
    const round = this.#newest;
    if (await confirmed(words.host.finishing(this.#contest.title || this.#contest.code))) await this.#act("end", { do: "finish", round });
  }

  async #erase() {
    const { code, title, players } = this.#contest;
    if (await confirmed(words.host.erasing(title || code, players))) await this.#act("rounds", { do: "contest delete", args: [code] });
  }

  /** @param {"csv" | "xlsx"} format */
  async #download(format) {
    const reply = await send({ do: "export", args: [this.#contest.code, ...(format === "xlsx" ? [format] : [])] });
    if (reply?.type !== "export") this.#outcomes.end.tell(reply);
    else download(`highlow-${reply.code}.${format}`, reply.csv ?? Uint8Array.from(atob(reply.xlsx ?? ""), (byte) => byte.charCodeAt(0)), "application/octet-stream");
  }

  #draw() {
    const contest = this.#contest;
    const { round, finished, rounds } = contest;
    const running = Boolean(round?.open);
    if (this.#end.disabled === running) settle();
    this.#extend.disabled = this.#end.disabled = !running;
    this.#start.disabled = running || finished;
    this.#finish.disabled = running || finished || !round;
    this.#reopen.disabled = !finished;
    this.#finish.classList.toggle("primary", contest.stage === "last");
    this.#lock.checked = contest.locked;
    setText(this.#start, words.host.start(this.#newest + 1));
    setText(this.#roundName, finished ? words.contest.finished : round ? words.contest.roundName(round) : words.host.gathering);
    setText(this.#progress, round ? words.contest.progress(round) : words.contest.joined(contest.players));
    this.#bar.max = Math.max(round?.seats ?? 0, 1);
    this.#bar.value = (running ? round?.done : round?.solved) ?? 0;
    if (round?.open) this.#clock.run(round.seconds_left);
    else this.#clock.stop();
    this.#followPlan(contest.next_round);
    this.#report.follow(contest);
    redraw(this.#rounds, rounds, () => rounds.map((kind) => this.#roundRow(kind)));
    redraw(this.#scores, { ...contest, round: { ...round, seconds_left: 0 } }, () => [
      finished && pane("", podium(contest)),
      pane(words.contest.standings, standingsTable({ rows: contest.scorers > 0 ? contest.rows.slice(0, mostStandings) : [] })),
      round?.rows && pane(words.contest.practiceResults, standingsTable({ rows: round.rows.slice(0, mostStandings) })),
      round && round.solved > 0 && pane(words.contest.histogram, histogram(round.histogram)),
    ]);
  }

  /** What the host has chosen herself stays until the plan moves on. @param {RoundKind} [next] */
  #followPlan(next) {
    if (!next || JSON.stringify(next) === this.#plan) return;
    this.#plan = JSON.stringify(next);
    this.#level.value = next.level;
    this.#opponent.value = next.adversary ? "adversary" : "random";
    this.#practice.checked = next.practice;
  }

  /** @param {RoundKind} round */
  #roundRow(round) {
    const args = [String(round.number), ...(round.void ? ["undo"] : [])];
    return make("li", "spread", make("span", round.void ? "faint" : "", words.contest.roundName(round)),
      !round.practice && button(round.void ? words.host.putBack : words.host.strike, () => this.#act("rounds", { do: "void", args }), "small"));
  }
}
