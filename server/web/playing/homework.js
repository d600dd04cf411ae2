// The homework in a student's menu.
import { sendUntilAnswered } from "../shared/connection.js";
import { button, ignorePressesBriefly } from "../shared/controls.js";
import { faintLine, fill, make, pane } from "../shared/dom.js";
import { homeworkList } from "../shared/homework.js";
import { t } from "../shared/language.js";

/** @import {Request} from "../shared/protocol.js" */

/**
 * For a student's menu. It shows once there is homework to show.
 * @param {(request: Request) => unknown} play
 */
export function homeworkPane(play) {
  const element = pane("");
  element.hidden = true;
  sendUntilAnswered({ do: "homework" }).then((reply) => {
    if (reply.type !== "homework" || reply.rows.length === 0 || !element.isConnected) return;
    const unsolvedFirst = reply.rows.sort((a, b) => Math.sign(a.guesses) - Math.sign(b.guesses) || b.number - a.number);
    fill(
      element,
      make("h2", "", t("report.homework_heading")),
      faintLine(t("page.homework.about_tries")),
      homeworkList(unsolvedFirst, (work) =>
        button(
          work.guesses ? t("page.homework.improve") : t("page.homework.play"),
          () => play({ do: "homework", args: [String(work.number)] }),
          work.guesses ? "small" : "small primary",
        ),
      ),
    );
    element.hidden = false;
    ignorePressesBriefly();
  });
  return element;
}
