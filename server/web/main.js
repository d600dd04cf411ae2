// Starts the page that the document names.
// This file has no import statement, so that it can try again when another file fails to arrive.

const retryDelay = 3000;

const messages = import("./shared/language.js").then((language) => language.loadLanguage());
Promise.all([import(`./${document.documentElement.dataset.page}.js`), messages]).then(
  ([page]) => page.start(),
  () => setTimeout(() => location.reload(), retryDelay),
);

// A page that the Back button brings out of the cache may still show somebody who has signed out.
addEventListener("pageshow", (event) => {
  if (event.persisted) location.reload();
});

export {};
