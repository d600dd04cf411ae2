// A contest's report, round by round.
import { figures } from "../shared/charts.js";
import { send } from "../shared/connection.js";
import { button, ignorePressesBriefly, linkButton, Outcome, tabs } from "../shared/controls.js";
import { faintLine, make, pane, redraw, stack } from "../shared/dom.js";
import { setAddress } from "../shared/frame.js";
import { isPuzzle, levelName, roundName } from "../shared/labels.js";
import { compareNames, grouped, minutes, t } from "../shared/language.js";
import { picture, styleTag } from "../shared/report-picture.js";
import { helpPane, nothingYet, picturePane, StudentTable, withDistinctNames } from "../shared/report.js";
import { gameResult, refusalLine, searchDetails, showGames } from "../shared/search.js";

/** @import {Contest, Pace, PuzzleRound, Report, ReportGame, ReportRow, RoundKind, StyleCount} from "../shared/protocol.js" */

/** The report in a contest's console, with the tabs that lead to it and back. */
export class ContestReport {
  #contest;
  #summary = make("div", "summary");
  /** @type {StudentTable<ReportRow>} */
  #everybody = new StudentTable();
  #outcome = new Outcome();
  /** What the contest was like when the report was last asked for. */
  #askedAt = "";
  element = make("div", "stack report", this.#summary, this.#everybody.element);

  /** @param {Contest} contest */
  constructor(contest) {
    this.#contest = contest;
    const view = location.hash === "#report" ? "report" : "console";
    document.body.dataset.view = view;
    this.controls = [
      tabs(
        t("page.report.view"),
        [
          ["console", t("page.host.console")],
          ["report", t("page.report.title")],
        ],
        view,
        (chosen) => this.#choose(chosen),
      ),
      contest.class && linkButton(t("page.report.to_class"), `/class/${contest.class}`),
    ];
  }

  /** @param {string} view */
  #choose(view) {
    document.body.dataset.view = view;
    setAddress(location.pathname + (view === "report" ? "#report" : ""));
    ignorePressesBriefly();
    this.#askedAt = "";
    return this.follow(this.#contest);
  }

  /**
   * Asks for the report again if it is on show, and the contest has moved on.
   * @param {Contest} contest
   */
  async follow(contest) {
    this.#contest = contest;
    const now = JSON.stringify({ ...contest, round: { ...contest.round, seconds_left: 0 }, text: "", status: "" });
    if (document.body.dataset.view !== "report" || now === this.#askedAt) return;
    this.#askedAt = now;
    const reply = await send({ do: "report", args: [contest.code] });
    if (reply?.type === "report") return redraw(this.#summary, reply, () => this.#draw(reply));
    this.#askedAt = "";
    if (reply) redraw(this.#summary, reply, () => [pane("", this.#outcome.element)]);
    this.#outcome.showReply(reply);
  }

  /** @param {Report} report */
  #draw(report) {
    const { code, rounds, styles, visit } = report;
    const rows = withDistinctNames(report.rows, ({ name, seat }) => t("page.report.name_with_seat", { name, seat }));
    /**
     * @param {ReportRow} student
     * @param {number} [round]
     */
    const open = (student, round) => showRounds(code, student, styles, round);
    /**
     * @param {ReportRow} student
     * @param {number} round
     */
    const gameOf = (student, round) => student.games.find((game) => game.round === round);
    const byName = rounds.length > 0 ? [...rows].sort(compareNames) : [];
    this.#everybody.show(
      byName,
      rounds.map((round) => t("round.number", { round: round.number })),
      (student) =>
        rounds.map(({ number }) => {
          const game = gameOf(student, number);
          return game
            ? button(
                make("span", "", ...(game.puzzle ? puzzleTags(game) : searchTags(game)), paceTag(game)),
                () => open(student, number),
                "plain played",
              )
            : make("small", "faint", t("page.report.absent"));
        }),
      open,
    );
    if (byName.length === 0) return [nothingYet()];

    const latest = innerWidth < 700 ? 1 : 3;
    const plain = rounds.filter((round) => !isPuzzle(round.level));
    const drawn = [...plain.slice(0, 1), ...plain.slice(1).slice(-latest)];
    const paths = byName.map((student) => ({
      name: student.name,
      styles: drawn.map(({ number }) => gameOf(student, number)?.style),
      open: (/** @type {number} */ milestone) => open(student, drawn[milestone].number),
    }));
    /** @type {[string, string][]} */
    const milestones = drawn.map((round) => [t("round.number", { round: round.number }), roundLevel(round)]);
    return [
      stack(
        ...(report.puzzles ?? []).map((sums) => puzzlePane(sums, rounds)).reverse(),
        drawn.length > 0 && picturePane(picture(styles, milestones, paths)),
      ),
      helpPane(t("report.visit"), rows.slice(0, visit), styles, open),
    ];
  }
}

/**
 * @param {PuzzleRound} sums
 * @param {RoundKind[]} rounds
 */
function puzzlePane(sums, rounds) {
  const round = rounds.find(({ number }) => number === sums.round);
  return pane(
    round && roundName(round),
    figures(
      [t("puzzle.at_par"), grouped(sums.at_par)],
      [t("puzzle.over_par"), grouped(sums.over_par)],
      [t("puzzle.lost"), grouped(sums.lost)],
      [t("puzzle.unfinished"), grouped(sums.unfinished)],
    ),
  );
}

/** @param {ReportGame} game */
const searchTags = (game) => [styleTag(game.style), make("small", "faint", gameResult(game))];

/** @param {ReportGame} game */
function puzzleTags(game) {
  const { status, waste: count = 0, first_waste: first } = game;
  let result = make("span", "pill", gameResult(game));
  if (status === "out of eggs") result = make("span", "pill stuck", t("who.out_of_eggs"));
  else if (status === "solved" && count === 0) result = make("span", "pill good", t("puzzle.at_par"));
  else if (status === "solved") result = make("span", "pill away", t("page.report.over_par", { count }));
  return [
    result,
    first && make("small", "faint", t("page.report.first_waste", { number: first.number, guess: first.guess })),
  ];
}

/** @param {Pace} pace */
function paceTag({ playing_time: seconds, too_fast: tooFast }) {
  if (seconds === undefined) return undefined;
  const time = minutes(seconds);
  return tooFast ? make("span", "pill away", t("page.report.too_fast", { time })) : make("small", "faint", time);
}

/** @param {RoundKind} round */
function roundLevel(round) {
  const level = levelName(round.level);
  return round.practice ? t("page.report.practice_level", { level }) : level;
}

/**
 * @param {string} contest
 * @param {ReportRow} student
 * @param {StyleCount[]} styles
 * @param {number} [round] or else their latest
 */
function showRounds(contest, { seat, name, games }, styles, round) {
  const chosen = round ? games.findIndex((game) => game.round === round) : games.length - 1;
  return showGames(
    name,
    games.map((game) => t("round.number", { round: game.round })),
    chosen,
    async (i) => {
      if (!games[i]) return [faintLine(t("stats.no_games"))];
      const reply = await send({ do: "review", args: [String(games[i].round), String(seat)], contest });
      return reply?.type === "review" ? searchDetails(reply, styles) : [refusalLine(reply)];
    },
  );
}
