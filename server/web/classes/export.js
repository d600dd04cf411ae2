// The buttons that save a class's gradebook as a file.
import { button, Outcome } from "../shared/controls.js";
import { download, faintLine, fromBase64, make, row, setText, stack } from "../shared/dom.js";
import { t } from "../shared/language.js";

/** @import {Classroom} from "./classroom.js" */

const workbookType = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";

/**
 * @param {Classroom} classroom
 * @param {() => string[]} [options] more of what follows `export CODE`
 */
export function exportControls(classroom, options = () => []) {
  const outcome = new Outcome();
  const warnings = make("p", { class: "caution", role: "status", hidden: true });

  /** @param {...string} form */
  async function save(...form) {
    const { code, title } = classroom.facts;
    outcome.say();
    const reply = await classroom.send("export", code, ...form, ...options());
    if (reply?.type !== "export") return outcome.showReply(reply);
    if (reply.xlsx) download(`${title}.xlsx`, fromBase64(reply.xlsx), workbookType);
    else download(`${title}.csv`, reply.csv ?? "", "text/csv");
    warnings.hidden = !reply.message;
    setText(warnings, reply.message ?? "");
  }

  return stack(
    row(
      button(t("page.download_csv"), () => save(), "primary"),
      button(t("page.gradebook.xlsx"), () => save("xlsx"), "primary"),
    ),
    // Over plain http Chrome holds back every download but a few kinds, of which CSV is one.
    !isSecureContext && faintLine(t("page.gradebook.blocked")),
    warnings,
    outcome.element,
  );
}
