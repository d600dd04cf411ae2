// A class's gradebook.
import { button, cancelButton, dialog, Outcome } from "../shared/controls.js";
import { download, faintLine, fromBase64, make, row } from "../shared/dom.js";
import { t } from "../shared/language.js";

/** @import {Classroom} from "./classroom.js" */

/** @param {Classroom} classroom */
export function showGradebook(classroom) {
  const outcome = new Outcome();
  const { code, title } = classroom.facts;
  /** @param {...string} form */
  async function save(...form) {
    outcome.say();
    const reply = await classroom.send("export", code, ...form);
    if (reply?.type !== "export") {
      outcome.showReply(reply);
    } else if (reply.xlsx) {
      download(
        `${title}.xlsx`,
        fromBase64(reply.xlsx),
        "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
      );
    } else {
      download(`${title}.csv`, reply.csv ?? "", "text/csv");
    }
  }
  dialog(
    t("page.gradebook.title"),
    make("p", "", t("page.gradebook.about")),
    faintLine(t("page.gradebook.which")),
    row(
      button(t("page.download_csv"), () => save(), "primary"),
      button(t("page.gradebook.xlsx"), () => save("xlsx"), "primary"),
    ),
    outcome.element,
    row(cancelButton(t("page.close"))),
  );
}
