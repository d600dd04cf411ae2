// The switch in the bar. A page has one language for as long as it lives, so switching reloads it.
import { button, cancelButton, closeDialog, confirmed, dialog, Outcome } from "./controls.js";
import { make, stack, svg } from "./dom.js";
import { fetchCatalogue, language, languageOptions, t } from "./language.js";
import { addressLanguage, pickedLanguage, player } from "./memory.js";

const globe = "M2 12a10 10 0 0 0 20 0a10 10 0 0 0-20 0h20M12 2a14 14 0 0 0 0 20a14 14 0 0 0 0-20";

export function languageSwitch() {
  const icon = svg("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: globe }));
  const opener = button(icon, showLanguages, "language");
  opener.title = t("page.language");
  opener.setAttribute("aria-label", t("page.language"));
  return opener;
}

function showLanguages() {
  const outcome = new Outcome();
  const choices = languageOptions().map(([tag, name]) =>
    button(make("span", { lang: tag }, name), () => switchTo(tag, outcome), tag === language ? "primary" : ""),
  );
  dialog(t("page.language"), stack(...choices), outcome.element, cancelButton(t("page.close")));
}

/**
 * The choice is kept with the player at the next welcome.
 * @param {string} tag
 * @param {Outcome} outcome
 */
async function switchTo(tag, outcome) {
  // A reload with no network would leave only the browser's error page.
  const arrived = await fetchCatalogue(tag).catch(() => undefined);
  if (!arrived) return outcome.say(t("page.connection.lost"), true);
  closeDialog();
  if (!(await mayReload())) return;
  pickedLanguage.set(tag);
  addressLanguage.set(undefined);
  const address = new URL(location.href);
  if (pickedLanguage.lasts) address.searchParams.delete("language");
  else address.searchParams.set("language", tag);
  history.replaceState(null, "", address);
  location.reload();
}

/** A browser that stores nothing signs its player out by reloading. */
async function mayReload() {
  const kept = player.get();
  if (!kept || player.lasts) return true;
  const question = {
    title: t("page.account.sign_out_unsaved.title", { name: kept.name }),
    text: t("page.account.sign_out_unsaved.text"),
    yes: t("page.account.sign_out_unsaved.yes"),
  };
  return confirmed(question, make("p", "code", kept.code));
}
