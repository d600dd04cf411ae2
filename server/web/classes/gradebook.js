// A class's gradebook.
import { cancelButton, dialog } from "../shared/controls.js";
import { faintLine, make, row } from "../shared/dom.js";
import { t } from "../shared/language.js";
import { exportControls } from "./export.js";

/** @import {Classroom} from "./classroom.js" */

/** @param {Classroom} classroom */
export function showGradebook(classroom) {
  dialog(
    t("page.gradebook.title"),
    make("p", "", t("page.gradebook.about")),
    faintLine(t("page.gradebook.which")),
    exportControls(classroom),
    row(cancelButton(t("page.close"))),
  );
}
