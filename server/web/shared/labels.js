// What more than one page calls the things of the game.
import { grouped, t } from "./language.js";

/** @import {Choice, Range, Round, RoundKind} from "./protocol.js" */

/** @type {Record<string, string>} */
const puzzleKeys = { eggs: "page.level.eggs", liar: "page.level.liar", daily: "page.level.daily" };
/** @type {Record<string, string>} */
const levelKeys = {
  ...puzzleKeys,
  classic: "page.level.classic",
  easy: "page.level.easy",
  medium: "page.level.medium",
  hard: "page.level.hard",
};
/** @type {Record<string, string>} */
const verdictKeys = { higher: "page.game.higher", lower: "page.game.lower", correct: "page.game.correct" };

/** @param {string} level */
export const levelName = (level) => (level in levelKeys ? t(levelKeys[level]) : level);

/** @param {string} level */
export const isPuzzle = (level) => level in puzzleKeys;

/**
 * The menu's choices that can be played again and again, in a round, or as homework.
 * @param {Choice[]} choices
 */
export const levelsAmong = (choices) => choices.filter((choice) => choice.range && !choice.daily);

/** @param {string} verdict */
export const verdictName = (verdict) => t(verdictKeys[verdict]);

/** @returns {[value: string, label: string][]} */
export const opponentOptions = () => [
  ["random", t("page.opponent.random")],
  ["adversary", t("page.opponent.adversary")],
];

/** @param {Range} range */
export const rangeText = ({ min, max }) => (min === max ? grouped(min) : t("common.range", { min, max }));

/** @param {{eggs?: number, min: number, max: number}} puzzle */
export function dailyText({ eggs: count, min, max }) {
  const range = rangeText({ min, max });
  return count ? t("daily.eggs", { count, range }) : t("daily.liar", { range });
}

/** @param {{level: string, adversary: boolean}} game */
export function gameName(game) {
  const level = levelName(game.level);
  if (isPuzzle(game.level)) return level;
  return game.adversary ? t("common.against_adversary", { level }) : t("page.game.name_random", { level });
}

/**
 * A class's contest says which class, since a teacher has a "Lesson 1" for each.
 * @param {{title?: string, class_title?: string}} contest
 * @param {string} [untitled]
 */
export function contestTitle({ title, class_title: ofClass }, untitled = t("page.contest.untitled")) {
  const contest = title || untitled;
  return ofClass ? t("common.contest_of_class", { contest, class: ofClass }) : contest;
}

/** @param {{host?: string, moderator?: boolean}} contest */
export function hostedBy({ host, moderator }) {
  if (!host) return "";
  return moderator ? t("page.contest.hosted_by_moderator", { host }) : t("page.contest.hosted_by", { host });
}

/** @param {number} count */
export const playersJoined = (count) => (count > 0 ? t("contest.status_joined", { count }) : t("page.contest.waiting"));

/** @param {RoundKind} round */
export function roundName(round) {
  const values = { round: round.number, game: gameName(round) };
  if (round.void) return t("page.contest.round_struck", values);
  if (round.practice) return t("page.contest.round_practice", values);
  return t("page.contest.round", values);
}

/** @param {Round} round */
export function roundProgress({ open, done, solved, seats }) {
  return open
    ? t("page.progress_done", { done, total: seats })
    : t("page.contest.progress_solved", { solved, total: seats });
}
