// A class list on its way to the server: out of a file, and into messages.
import { sendList } from "../shared/connection.js";
import { sentences, t } from "../shared/language.js";

/** @import {Reply} from "../shared/protocol.js" */
/** @import {Classroom} from "./classroom.js" */

/** The server's limits. The page checks them too, so that a huge file is not sent only to be refused. */
const mostMebibytes = { text: 8, workbook: 2 };
/** A character takes up to three bytes, so this many fit in a WebSocket message, and are more than a line may have. */
const messageLength = 20_000;
/** In base64, this many bytes are within the limit of a line. */
const bytesInLine = 12_000;

/**
 * Packs a list's lines into messages. A full stop ends the list, so one within it is blanked.
 * @param {string[]} lines
 */
function messages(lines) {
  const packed = [];
  let message = "";
  for (const whole of lines) {
    const line = whole.trim() === "." ? "" : whole.slice(0, messageLength);
    if (message.length + line.length > messageLength && message) {
      packed.push(message);
      message = "";
    }
    message += `${line}\n`;
  }
  return [...packed, message, "."];
}

/**
 * Sends lines to `class add`, and gives the reply to their end.
 * @param {Classroom} classroom
 * @param {string[]} lines
 * @param {string[]} options
 * @returns {Promise<Reply | undefined>}
 */
export async function sendLines(classroom, lines, options) {
  const reply = await classroom.send("class add", ...options);
  return reply?.prompt === "roster" ? sendList(messages(lines)) : reply;
}

/** @param {Uint8Array} bytes */
function base64Lines(bytes) {
  const lines = [];
  for (let start = 0; start < bytes.length; start += bytesInLine) {
    lines.push(btoa(String.fromCharCode(...bytes.subarray(start, start + bytesInLine))));
  }
  return lines;
}

/** @typedef {{list: string, note?: string} | {refusal: string}} Reading */

/**
 * The server turns a workbook into text, which is then a list like any other.
 * @param {Classroom} classroom
 * @param {ArrayBuffer} content
 * @returns {Promise<Reading>}
 */
async function readWorkbook(classroom, content) {
  const reply = await sendLines(classroom, base64Lines(new Uint8Array(content)), ["--xlsx"]);
  if (reply?.type !== "sheet") return { refusal: reply?.message ?? t("page.connection.unanswered") };
  if (!reply.list) return { refusal: t("page.list.empty_sheet", { sheet: reply.name }) };
  const note = sentences(
    reply.sheets > 1 && t("page.list.sheet", { sheet: reply.name }),
    reply.hidden ? t("page.list.hidden", { count: reply.hidden }) : "",
  );
  return { list: reply.list, note };
}

/**
 * @param {Classroom} classroom
 * @param {File} file
 * @returns {Promise<Reading>}
 */
export async function readFile(classroom, file) {
  if (/\.(xls|ods|numbers)$/i.test(file.name)) return { refusal: t("page.list.other_workbook") };
  const isWorkbook = /\.xls[xm]$/i.test(file.name);
  const size = isWorkbook ? mostMebibytes.workbook : mostMebibytes.text;
  if (file.size > size * 2 ** 20) return { refusal: t("page.list.too_big", { size }) };
  const content = await file.arrayBuffer();
  if (isWorkbook) return readWorkbook(classroom, content);
  try {
    return { list: new TextDecoder("utf-8", { fatal: true }).decode(content) };
  } catch {
    return { refusal: t("page.list.not_utf8") };
  }
}
