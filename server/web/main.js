// Every route gets the same document. The first part of the address says which page fills it.
// This file has no import statement, so that it can try again when another file fails to arrive.

const retryDelay = 3000;

/** @type {Record<string, () => Promise<{start: () => void}>>} */
const pages = {
  top: () => import("./walls/top.js"),
  host: () => import("./hosting/host.js"),
  class: () => import("./classes/classes.js"),
  mod: () => import("./moderation/mod.js"),
  c: () => import("./walls/projector.js"),
};

const name = location.pathname.split("/")[1].toLowerCase();
const loadPage = pages[name] ?? (() => import("./playing/play.js"));
const messages = import("./shared/language.js").then((language) => language.loadLanguage());
Promise.all([loadPage(), messages]).then(
  ([page]) => page.start(),
  () => setTimeout(() => location.reload(), retryDelay),
);

// A page that the Back button brings out of the cache may still show somebody who has signed out.
addEventListener("pageshow", (event) => {
  if (event.persisted) location.reload();
});

export {};
