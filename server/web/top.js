import { boardTable } from "./charts.js";
import { byId, fill, make } from "./dom.js";
import { Link } from "./link.js";

/** @param {import("./protocol.js").Reply} [reply] */
function show(reply) {
  if (reply?.type === "boards") fill(byId("boards"), ...reply.boards.map((board) => make("div", "card", boardTable(board))));
}

async function watch() {
  const chosen = byId("filter").querySelector(":checked")?.getAttribute("value") ?? "";
  show(await link.send(`watch 10 ${chosen}`));
}

const link = new Link({ opened: watch, pushed: show, expectsNews: () => true });
byId("filter").addEventListener("change", watch);
