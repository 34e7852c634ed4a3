// Has the engine read a file. Each command reads it afresh, so a long list of files holds no content.

import { Refusal } from "../engine/runtime.js";
import { phrase } from "../i18n/i18n.js";

/** @import { FilePart, Phrase } from "../engine/commands.js" */

/** A whole file, or one game of a set. @typedef {File | FilePart} Source */
/** An export is refused too, since the history reads those. @typedef {{kind: "refused" | "export", cause: Phrase}} Unread */

/**
 * @template Answer
 * @param {Source} file
 * @param {(name: string, base64: string) => Promise<Answer>} command
 * @returns {Promise<Answer | Unread>}
 */
export async function readWith(file, command) {
  const content = file instanceof File ? await asBase64(file) : file.content;
  if (content === null) return { kind: "refused", cause: phrase("fileUnreadable") };
  try {
    return await command(file.name, content);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { kind: error.code === "file-export" ? "export" : "refused", cause: error.phrase };
  }
}

/** @param {File} file */
async function asBase64(file) {
  const reader = new FileReader();
  // One byte past the limit is enough for the engine to refuse it.
  reader.readAsDataURL(file.slice(0, RULES.maxFileBytes + 1));
  await new Promise((resolve) => reader.addEventListener("loadend", resolve));
  return reader.error ? null : (String(reader.result).split(",")[1] ?? "");
}
