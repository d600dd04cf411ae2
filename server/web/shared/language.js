// Every word of the page comes from the server's catalogue through t, and every number and date through Intl.
import { addressLanguage, pickedLanguage, playerLanguage } from "./memory.js";

/** @typedef {string | number | bigint | (string | number)[]} Value */

/**
 * @typedef {object} Catalogue
 * @property {string} tag
 * @property {Record<string, string>} names what each language calls itself, by its tag
 * @property {Record<string, string>} messages
 * @property {Record<string, string>} fallback the English messages that the language lacks
 */

/** The tag of the page's language. */
export let language = "en";
/** @type {Catalogue} */
let catalogue = { tag: language, names: {}, messages: {}, fallback: {} };
/** What wantedLanguage gave when the page was loaded. */
let wantedAtLoad = "";

/** An empty tag leaves it to the server, which goes by the browser's languages. */
const wantedLanguage = () => addressLanguage.get() ?? pickedLanguage.get() ?? playerLanguage.get() ?? "";

/** Whether a reload may bring another language. */
export const languageHasChanged = () => ![wantedAtLoad, language].includes(wantedLanguage());

/** @returns {[tag: string, name: string][]} */
export const languageOptions = () => Object.entries(catalogue.names);

/**
 * Fetches the messages that this page's modules name.
 * @param {string} tag if it is empty or unknown, the document's language is taken
 * @returns {Promise<Catalogue>}
 */
export async function fetchCatalogue(tag) {
  const { lang, dataset } = document.documentElement;
  const query = new URLSearchParams([...new Set([tag || lang, lang])].map((wanted) => ["language", wanted]));
  const response = await fetch(new URL(`../${dataset.page}.json?${query}`, import.meta.url));
  if (!response.ok) throw new Error(`the messages did not load: status ${response.status}`);
  return response.json();
}

/** Fetches the messages. It must finish before t is called, so no module may call t while it is being imported. */
export async function loadLanguage() {
  const inAddress = new URLSearchParams(location.search).get("language");
  if (inAddress) addressLanguage.set(inAddress);
  wantedAtLoad = wantedLanguage();
  catalogue = await fetchCatalogue(wantedAtLoad);
  language = catalogue.tag;
  document.title = t("page.product");
  document.documentElement.lang = language;
}

/**
 * Gives a message with its placeholders filled in. The value named count chooses the plural form. Numbers and lists
 * are written as the language writes them, and no text can change the direction of the sentence around it.
 * @param {string} key
 * @param {Record<string, Value>} [values]
 * @param {Catalogue} [source] for another language than the page's
 */
export function t(key, values = {}, source = catalogue) {
  const message =
    find(source.messages, source.tag, key, values.count) ?? find(source.fallback, "en", key, values.count);
  if (message === undefined) return key;
  return message.replace(/\{\{(\w+)\}\}/g, (placeholder, name) => formatValue(values[name] ?? placeholder));
}

/**
 * @param {Record<string, string>} texts
 * @param {string} tag their language
 * @param {string} key
 * @param {Value | undefined} count
 * @returns {string | undefined}
 */
function find(texts, tag, key, count) {
  if (key in texts || typeof count !== "number") return texts[key];
  const form = new Intl.PluralRules(tag).select(count);
  return texts[`${key}_${form}`] ?? texts[`${key}_other`];
}

/**
 * @param {Value} value
 * @returns {string}
 */
function formatValue(value) {
  if (Array.isArray(value)) return new Intl.ListFormat(language).format(value.map(formatValue));
  if (typeof value === "string") return `\u2068${value}\u2069`;
  return grouped(value);
}

/**
 * Removes the invisible marks that t puts around text, for a file's name or for what may be copied.
 * @param {string} text
 */
export const withoutMarks = (text) => text.replace(/[\u2068\u2069]/g, "");

/**
 * Puts whole sentences one after another.
 * @param {...(string | false | undefined)} all
 */
export const sentences = (...all) => all.filter(Boolean).join(" ");

/** @param {number | bigint} number */
export const grouped = (number) => number.toLocaleString(language);

/**
 * With two decimal places.
 * @param {number} number
 */
export function decimal(number, signed = false) {
  const signDisplay = signed ? "always" : "auto";
  return number.toLocaleString(language, { minimumFractionDigits: 2, maximumFractionDigits: 2, signDisplay });
}

/**
 * As a clock shows it, such as 1:05.
 * @param {number} seconds
 */
export function minutes(seconds) {
  const rest = String(Math.floor(seconds % 60)).padStart(2, "0");
  return `${Math.floor(seconds / 60)}:${rest}`;
}

/**
 * The year is left out while it is this one.
 * @param {string} time
 * @param {Intl.DateTimeFormatOptions} options
 */
function formatTime(time, options) {
  const date = new Date(time);
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  return date.toLocaleString(language, { year, month: "short", day: "numeric", ...options });
}

/**
 * In the reader's time zone.
 * @param {string} time with its zone
 */
export const day = (time) => formatTime(time, {});

/**
 * In the reader's time zone, which it names.
 * @param {string} time with its zone
 */
export const dayAndTime = (time) =>
  formatTime(time, { weekday: "short", hour: "numeric", minute: "2-digit", timeZoneName: "short" });

/**
 * For sorting.
 * @param {{name: string}} a
 * @param {{name: string}} b
 */
export const compareNames = (a, b) => a.name.localeCompare(b.name, language);
