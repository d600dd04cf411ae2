// Every route gets the same document. The first part of the address says which page fills it.
// This file imports nothing itself, so that it can try again when another fails to arrive.

/** @type {Record<string, () => Promise<{start: () => void}>>} */
const pages = {
  top: () => import("./top.js"),
  host: () => import("./host.js"),
  class: () => import("./classes.js"),
  mod: () => import("./mod.js"),
  c: () => import("./projector.js"),
};

const load = pages[location.pathname.split("/")[1].toLowerCase()] ?? (() => import("./play.js"));
load().then((page) => page.start(), () => setTimeout(() => location.reload(), 3000));
// A page that the Back button brings out of the cache may still show somebody who has signed out.
addEventListener("pageshow", (event) => event.persisted && location.reload());
