// Starts the page that the document names.
// This file has no import statement, so that it can try again when another file fails to arrive.

const retryDelay = 3000;

/** The connection is made while the rest of the page is still on its way. */
async function prepare() {
  const { loadLanguage } = await import("./shared/language.js");
  const [{ open }] = await Promise.all([import("./shared/connection.js"), loadLanguage()]);
  open();
}

Promise.all([import(`./${document.documentElement.dataset.page}.js`), prepare()]).then(
  ([page]) => page.start(),
  () => setTimeout(() => location.reload(), retryDelay),
);

// A page that the Back button brings out of the cache may still show somebody who has signed out.
addEventListener("pageshow", (event) => {
  if (event.persisted) location.reload();
});

export {};
