// Every route gets the same document. The first part of the address says which page fills it.
import { route } from "./frame.js";
import { locale } from "./words.js";

/** @type {Record<string, () => Promise<{start: () => void}>>} */
const pages = {
  top: () => import("./top.js"),
  host: () => import("./host.js"),
  c: () => import("./projector.js"),
};

document.documentElement.lang = locale;
(pages[route().page] ?? (() => import("./play.js")))().then((page) => page.start(), () => setTimeout(() => location.reload(), 3000));
// A page that the Back button brings out of the cache may still show somebody who has signed out.
addEventListener("pageshow", (event) => event.persisted && location.reload());
