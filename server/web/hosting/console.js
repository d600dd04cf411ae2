// The console of one contest. Each control keeps its place and its meaning, and is disabled while it does not apply.
import { histogram, podium, standingsTable } from "../shared/charts.js";
import { Clock } from "../shared/clock.js";
import { sendAfterAsking } from "../shared/confirm.js";
import { send } from "../shared/connection.js";
import { eraseLabels } from "../shared/contests.js";
import {
  button,
  checkbox,
  confirmed,
  field,
  form,
  ignorePressesBriefly,
  input,
  linkButton,
  Outcome,
  select,
  submit,
} from "../shared/controls.js";
import { download, fromBase64, isolated, make, pane, redraw, row, setText, spread, stack } from "../shared/dom.js";
import { screenName, showScreen } from "../shared/frame.js";
import { invitation } from "../shared/invite.js";
import {
  contestTitle,
  isPuzzle,
  levelName,
  levelsAmong,
  opponentOptions,
  playersJoined,
  roundName,
  roundProgress,
} from "../shared/labels.js";
import { t, withoutMarks } from "../shared/language.js";
import { ContestReport } from "./report.js";
import { Seats } from "./seats.js";

/** @import {Labels} from "../shared/confirm.js" */
/** @import {Choice, Contest, Request, RoundKind} from "../shared/protocol.js" */

/** Who is stuck or away changes with time alone, and is no news from the server. */
const refreshInterval = 3000;
const mostStandings = 300;

/** @param {number} round */
const endLabels = (round) => ({ title: t("page.host.ending.title", { round }), yes: t("page.host.ending.yes") });

export class Console {
  #contest;
  #seats;
  #report;
  #clock = new Clock();
  #finishing = make("b", "pill away", t("time.finishing_large"));
  #roundName = make("h2");
  #progress = make("b");
  #bar = make("progress", { "aria-label": t("page.host.progress") });
  #scores = make("div", "stack scores");
  #rounds = make("ul", "rounds");
  #outcomes = { round: new Outcome(), lock: new Outcome(), rounds: new Outcome(), end: new Outcome() };
  #extend = button(t("page.host.extend"), () => this.#giveMoreTime());
  #end = button(t("page.host.end"), () => this.#endRound());
  #lock = checkbox();
  #finish = button(t("page.host.finish"), () => this.#finishContest());
  #reopen = button(t("page.host.reopen"), () => this.#act("end", { do: "finish", args: ["undo"] }));
  #level;
  #opponent = select(opponentOptions());
  #minutes = input({ inputmode: "decimal", required: false, maxlength: 12, placeholder: t("page.host.usual_time") });
  #practice = checkbox();
  #hints = checkbox();
  #start = submit("");
  /** The plan that the next round's form was last filled from. */
  #plan = "";
  /** The newest refresh, and whether it still waits for the one before. */
  #refreshed = Promise.resolve();
  #refreshWaits = false;

  /**
   * @param {Contest} contest
   * @param {Choice[]} choices
   */
  constructor(contest, choices) {
    this.#contest = contest;
    this.#seats = new Seats((request, labels) => this.#command(request, labels), !contest.cards);
    this.#report = new ContestReport(contest);
    this.#level = select(levelsAmong(choices).map(({ name }) => [name, levelName(name)]));
    this.#level.addEventListener("change", () => this.#offerOpponents());
    const { code, join = {} } = contest;
    document.title = withoutMarks(t("page.window_title", { title: contestTitle(contest, code) }));
    this.#lock.toggleAttribute("data-guarded", true);
    this.#lock.addEventListener("change", () => this.#act("lock", { do: this.#lock.checked ? "lock" : "unlock" }));
    const joining = pane(
      "",
      invitation(join, contest),
      field(t("page.host.lock"), this.#lock),
      this.#outcomes.lock.element,
    );
    this.elements = [
      this.#heading(),
      stack(this.#runningPane(), this.#nextRoundPane(), this.#resultsPane()),
      stack(joining, this.#seats.element),
      this.#scores,
      this.#report.element,
    ];
    this.#draw();
    setInterval(() => {
      if (!document.hidden) this.refresh();
    }, refreshInterval);
  }

  #heading() {
    const { code } = this.#contest;
    const projector = linkButton(t("page.host.projector"), `/c/${code}`, "primary");
    projector.target = "_blank";
    const links = row(...this.#report.controls, linkButton(t("page.host.mine"), "/host"), projector);
    return make("div", "spread heading", make("h2", "", isolated(contestTitle(this.#contest))), links);
  }

  #runningPane() {
    const status = [this.#roundName, spread(this.#progress, this.#clock.element, this.#finishing), this.#bar];
    return make("section", "pane running", ...status, row(this.#extend, this.#end), this.#outcomes.round.element);
  }

  #nextRoundPane() {
    const fields = [
      field(t("heading.level"), this.#level),
      field(t("page.opponent.label"), this.#opponent),
      field(t("page.host.minutes"), this.#minutes),
    ];
    const checks = row(field(t("page.host.practice"), this.#practice), field(t("page.host.hints"), this.#hints));
    const next = form((outcome) => this.#startRound(outcome), make("div", "fields", ...fields), checks, this.#start);
    return pane(t("page.host.next_round"), next);
  }

  #resultsPane() {
    const csv = button(t("page.download_csv"), () => this.#download("csv"));
    const xlsx = button(t("page.host.download_excel"), () => this.#download("xlsx"));
    return pane(
      t("page.host.wrap_up"),
      row(this.#finish, this.#reopen),
      row(csv, xlsx),
      this.#outcomes.end.element,
      this.#rounds,
      this.#outcomes.rounds.element,
      button(t("page.host.erase"), () => this.#erase(), "quiet small erase"),
    );
  }

  get #newest() {
    return this.#contest.round?.number ?? 0;
  }

  /** Settles once the page shows an answer to a question asked after this call. Calls that wait share one. */
  refresh() {
    if (!this.#refreshWaits) {
      this.#refreshWaits = true;
      this.#refreshed = this.#refreshed.then(() => {
        this.#refreshWaits = false;
        return this.#load();
      });
    }
    return this.#refreshed;
  }

  /** Asks for the contest and its seats. */
  async #load() {
    if (screenName() !== "console") return;
    const { code } = this.#contest;
    const [contest, who] = await Promise.all([
      send({ do: "results", args: [code] }),
      send({ ...this.#seats.request(), contest: code }),
    ]);
    if (who?.type === "who") this.#seats.show(who);
    if (contest?.type === "standings") {
      this.#contest = contest;
      this.#draw();
    } else if (contest?.type === "error" && contest.code === "no-such-contest") {
      showScreen("refused", pane(t("page.host.erased", { code }), linkButton(t("page.host.mine"), "/host")));
    }
  }

  /**
   * Sends once, since more time or a new round must not come twice.
   * @param {Request} request
   * @param {Labels} [labels] for one that may lose something
   */
  async #command(request, labels) {
    const addressed = { ...request, contest: this.#contest.code };
    const reply = await (labels ? sendAfterAsking(addressed, labels) : send(addressed));
    await this.refresh();
    ignorePressesBriefly();
    return reply;
  }

  /**
   * @param {"round" | "lock" | "rounds" | "end"} where
   * @param {Request} request
   * @param {Labels} [labels]
   */
  async #act(where, request, labels) {
    for (const outcome of Object.values(this.#outcomes)) outcome.say();
    this.#outcomes[where].showReply(await this.#command(request, labels));
  }

  /** The clock shows the new time. The server's words about it would be untrue a second later. */
  async #giveMoreTime() {
    const reply = await this.#command({ do: "extend", args: ["1m"], round: this.#newest });
    if (reply?.type === "ok") this.#outcomes.round.say(t("page.host.extended"));
    else this.#outcomes.round.showReply(reply);
  }

  /** @param {Outcome} outcome */
  async #startRound(outcome) {
    const options = [
      `--time=${this.#minutes.value}`,
      this.#practice.checked && "practice",
      this.#hints.checked && "hints",
    ];
    const args = [this.#level.value, this.#opponent.value, ...options.flatMap((option) => option || [])];
    const reply = await this.#command({ do: "start", args, round: this.#newest });
    this.#outcomes.round.say();
    if (reply?.type === "ok") this.#minutes.value = "";
    else outcome.showReply(reply);
  }

  #endRound() {
    const round = this.#newest;
    return this.#act("round", { do: "end", round }, endLabels(round));
  }

  async #finishContest() {
    const round = this.#newest;
    const title = contestTitle(this.#contest, this.#contest.code);
    const question = {
      title: t("page.host.finishing.title", { title }),
      text: t("page.host.finishing.text"),
      yes: t("page.host.finishing.yes"),
    };
    if (await confirmed(question)) await this.#act("end", { do: "finish", round });
  }

  #erase() {
    const { code } = this.#contest;
    const labels = eraseLabels(contestTitle(this.#contest, code));
    return this.#act("rounds", { do: "contest delete", args: [code] }, labels);
  }

  /** @param {"csv" | "xlsx"} format */
  async #download(format) {
    const reply = await send({ do: "export", args: [this.#contest.code, ...(format === "xlsx" ? [format] : [])] });
    if (reply?.type !== "export") return this.#outcomes.end.showReply(reply);
    const content = reply.csv ?? fromBase64(reply.xlsx ?? "");
    download(`highlow-${reply.code}.${format}`, content, "application/octet-stream");
  }

  #draw() {
    const contest = this.#contest;
    const { round, finished, rounds } = contest;
    const running = Boolean(round?.open);
    for (const outcome of Object.values(this.#outcomes)) outcome.follow([rounds, running, finished, contest.locked]);
    if (this.#end.disabled === running) ignorePressesBriefly();
    this.#extend.disabled = !running;
    this.#end.disabled = !running;
    this.#start.disabled = running || finished;
    this.#finish.disabled = running || finished || !round;
    this.#reopen.disabled = !finished;
    this.#finish.classList.toggle("primary", contest.stage === "last");
    this.#lock.checked = contest.locked;
    setText(this.#start, t("page.host.start", { round: this.#newest + 1 }));
    const stage = round ? roundName(round) : t("page.host.gathering");
    setText(this.#roundName, finished ? t("contest.finished") : stage);
    setText(this.#progress, round ? roundProgress(round) : playersJoined(contest.players));
    this.#bar.max = Math.max(round?.seats ?? 0, 1);
    this.#bar.value = (running ? round?.done : round?.solved) ?? 0;
    this.#finishing.hidden = !round?.finishing;
    if (round?.open && !round.finishing) this.#clock.run(round.seconds_left);
    else this.#clock.stop();
    this.#followPlan(contest.next_round);
    this.#report.follow(contest);
    redraw(this.#rounds, rounds, () => rounds.map((kind) => this.#roundRow(kind)));
    redraw(this.#scores, { ...contest, round: { ...round, seconds_left: 0 } }, () => [
      finished && pane("", podium(contest)),
      round?.sealed && pane("", make("p", "", t("contest.sealed"))),
      (!round?.sealed || contest.scorers > 0) &&
        pane(
          t("contest.standings"),
          standingsTable({ rows: contest.scorers > 0 ? contest.rows.slice(0, mostStandings) : [] }),
        ),
      round?.rows &&
        !round.sealed &&
        pane(t("contest.practice_results"), standingsTable({ rows: round.rows.slice(0, mostStandings) })),
      round && round.solved > 0 && pane(t("projector.histogram"), histogram(round.histogram)),
    ]);
  }

  /**
   * What the host has chosen herself stays until the plan moves on.
   * @param {RoundKind} [next]
   */
  #followPlan(next) {
    if (!next || JSON.stringify(next) === this.#plan) return;
    this.#plan = JSON.stringify(next);
    this.#level.value = next.level;
    this.#opponent.value = next.adversary ? "adversary" : "random";
    this.#practice.checked = next.practice;
    this.#offerOpponents();
  }

  /** A puzzle is always against the adversary. */
  #offerOpponents() {
    this.#opponent.disabled = isPuzzle(this.#level.value);
    if (this.#opponent.disabled) this.#opponent.value = "adversary";
  }

  /** @param {RoundKind} round */
  #roundRow(round) {
    const args = [String(round.number), ...(round.void ? ["undo"] : [])];
    return make(
      "li",
      "spread",
      make("span", round.void ? "faint" : "", roundName(round)),
      !round.practice &&
        button(
          round.void ? t("page.host.put_back") : t("page.host.strike"),
          () => this.#act("rounds", { do: "void", args }, endLabels(round.number)),
          "small",
        ),
    );
  }
}
