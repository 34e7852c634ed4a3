// Who has sent a race, with what result, for the moment before Python has loaded. It is only a
// preview: race/link.py has the format, checks the link, and has the last word.

import { gameTime, levelName } from "../i18n/format.js";
import { t } from "../i18n/i18n.js";

/** @param {string} text in base64url */
function bytesOf(text) {
  const binary = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
  return Uint8Array.from(binary, (byte) => byte.charCodeAt(0));
}

/** @param {string} bits a board's, as a link has them */
export function minesIn(bits) {
  const ones = (/** @type {number} */ byte) => byte.toString(2).replaceAll("0", "").length;
  return bytesOf(bits).reduce((count, byte) => count + ones(byte), 0);
}

/** @type {(race: string, size: string, isDaily: boolean) => import("../engine/app.js").Text} */
export function challengeIn(race, size, isDaily) {
  const { version, hasLater, isUtf16, tryAt, tryBytes, won, longestMs, wholeWay } = RULES.race;
  const [given, , sender] = race.split(".");
  if (given !== version) return [];
  const bytes = bytesOf(sender);
  const fields = new DataView(bytes.buffer);
  const [head, timed] = [fields.getUint32(0), fields.getUint32(tryAt)];
  const nameAt = tryAt + tryBytes * (head & hasLater ? 2 : 1);
  const name = new TextDecoder(head & isUtf16 ? "utf-16le" : "utf-8").decode(bytes.slice(nameAt));
  const share = Math.floor((100 * (wholeWay - fields.getUint16(tryAt + 4))) / wholeWay);
  const values = {
    name: name || t("nameless"),
    level: isDaily ? t("dailyShort") : levelName(size),
    result: timed & won ? gameTime(timed & longestMs) : `${share}%`,
  };
  return [{ key: timed & won ? "challengeWon" : "challengeLost", values }];
}
