// The result of the daily puzzle, as a line to paste.
import { button, Outcome } from "../shared/controls.js";
import { faintLine, make, stack } from "../shared/dom.js";
import { t } from "../shared/language.js";

/** @import {Daily} from "../shared/protocol.js" */

/** @param {Daily} result */
export function sharing({ share: result, streak }) {
  const share = result.includes(location.origin) ? result : `${result} ${location.origin}`; // for a friend on a phone
  const line = make("code", "share", share);
  const outcome = new Outcome();
  line.addEventListener("copy", (event) => {
    event.clipboardData?.setData("text/plain", share);
    event.preventDefault();
  });
  // Browsers offer navigator.clipboard only over HTTPS, and this works on plain HTTP too.
  function copy() {
    getSelection()?.selectAllChildren(line);
    const copied = document.execCommand("copy");
    if (copied) getSelection()?.removeAllRanges();
    outcome.say(copied ? t("page.daily.copied") : t("page.daily.not_copied"), !copied);
  }
  return stack(
    streak > 0 && make("p", "record", t("daily.streak", { count: streak })),
    faintLine(t("daily.share")),
    line,
    button(t("page.daily.copy"), copy, "primary"),
    outcome.element,
    faintLine(t("page.daily.tomorrow")),
  );
}
