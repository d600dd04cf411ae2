// What the projector shows in place of the table, while a round's names and scores are sealed.
import { make, setVariables } from "../shared/dom.js";
import { t } from "../shared/language.js";
import { shrink } from "./fit.js";

/** @import {Contest, Round} from "../shared/protocol.js" */
/** @import {Fits} from "./fit.js" */

const leadersNamed = 3;
/** More cards than this would be specks, so the count alone is shown. */
const mostCards = 600;
/** The face of each card as it was last drawn. One that has another now turns over. */
let faces = /** @type {string[]} */ ([]);

/**
 * A card for each seat. They fill up in order, so none belongs to anybody.
 * @param {Round} round
 */
function cards({ seats, done, on_par = 0 }) {
  const before = faces;
  faces = Array.from({ length: seats > mostCards ? 0 : seats }, (_, card) => {
    if (card < on_par) return "star";
    return card < done ? "done" : "playing";
  });
  return faces.map((face, card) => setVariables(make("i", face === before[card] ? face : `${face} turned`), { card }));
}

/**
 * @param {Contest} contest
 * @param {Round} round
 * @param {Fits} fits
 */
export function sealedPanel({ rows }, round, fits) {
  const grid = make("div", { class: "fitted sealed", "aria-hidden": "true" }, ...cards(round));
  fits.push(() => shrink(grid, 0.1));
  const names = rows.slice(0, leadersNamed).map((row) => row.name);
  const onPar = round.on_par
    ? t("projector.on_par", { count: round.on_par })
    : t("projector.none_on_par", { par: round.par });
  return make(
    "section",
    "panel",
    make("h2", "", t("contest.sealed")),
    grid,
    make("p", "on-par", onPar),
    names.length > 0 && make("p", "leading", t("projector.leading", { names: names.join(", ") })),
  );
}
