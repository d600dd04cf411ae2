// A contest, as the pages of hosts, teachers and moderators list it and erase it.
import { linkButton } from "./controls.js";
import { isolated, make } from "./dom.js";
import { contestTitle } from "./labels.js";
import { day, t, withoutMarks } from "./language.js";

/** @import {ContestRow} from "./protocol.js" */

/** @param {ContestRow} contest */
export function contestLink(contest) {
  const { code, finished } = contest;
  return make(
    "li",
    contest.class && "lesson",
    make(
      "a",
      { href: `/host/${code}` },
      make("b", "", isolated(contestTitle(contest))),
      make("span", finished ? "pill" : "pill good", finished ? t("page.host.finished") : t("page.host.open")),
      make("span", "faint", `${code} · ${day(contest.made_at)}`),
    ),
    contest.class && reportLink(contest),
  );
}

/**
 * A lesson's console may call the class to it. Its report calls nobody.
 * @param {ContestRow} lesson
 */
function reportLink(lesson) {
  const link = linkButton(t("page.report.title"), `/host/${lesson.code}#report`, "small");
  link.ariaLabel = withoutMarks(t("page.contests.report_of", { title: contestTitle(lesson, lesson.code) }));
  return link;
}

/** @param {string} title */
export const eraseLabels = (title) => ({ title: t("page.erase.title", { title }), yes: t("page.erase.yes") });
