// One student's homework, for themselves and for their teacher.
import { classWords } from "./class-words.js";
import { button, settle } from "./controls.js";
import { fill, make, pane } from "./dom.js";
import { insist } from "./connection.js";

/** @import {HomeworkRow, Request} from "./shared/protocol.js" */

const text = classWords.homework;

/** @param {HomeworkRow[]} rows @param {(work: HomeworkRow) => HTMLElement} [control] */
export const homeworkList = (rows, control) => make("ul", "lines homework", ...rows.map((work) => make("li", "spread",
  make("div", "",
    make("b", "", text.name(work)), make("span", `pill ${work.guesses ? "good" : work.overdue ? "stuck" : "away"}`, text.state(work)),
    make("small", "faint", work.guesses ? text.best(work) : text.when(work))),
  control?.(work))));

/** For a student's menu. It shows once there is homework to show. @param {(request: Request) => unknown} play */
export function homeworkPane(play) {
  const element = pane("");
  element.hidden = true;
  insist({ do: "homework" }).then((reply) => {
    if (reply.type !== "homework" || reply.rows.length === 0 || !element.isConnected) return;
    const unsolvedFirst = reply.rows.sort((a, b) => Math.sign(a.guesses) - Math.sign(b.guesses) || b.number - a.number);
    fill(element, make("h2", "", text.title), make("p", "faint", text.aboutTries), homeworkList(unsolvedFirst, (work) =>
      button(work.guesses ? text.improve : text.play, () => play({ do: "homework", args: [String(work.number)] }), work.guesses ? "small" : "small primary")));
    element.hidden = false;
    settle();
  });
  return element;
}
