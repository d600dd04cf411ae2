// A contest, as the pages of hosts, teachers and moderators list it and erase it.
import { isolated, make } from "./dom.js";
import { contestTitle } from "./labels.js";
import { day, t } from "./language.js";

/** @import {ContestRow} from "./protocol.js" */

/** @param {ContestRow} contest */
export function contestLink(contest) {
  const { code, finished } = contest;
  return make(
    "li",
    "",
    make(
      "a",
      { href: `/host/${code}` },
      make("b", "", isolated(contestTitle(contest))),
      make("span", finished ? "pill" : "pill good", finished ? t("page.host.finished") : t("page.host.open")),
      make("span", "faint", `${code} · ${day(contest.made_at)}`),
    ),
  );
}

/** @param {string} title */
export const eraseLabels = (title) => ({ title: t("page.erase.title", { title }), yes: t("page.erase.yes") });
