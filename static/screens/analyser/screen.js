// Any position, drawn or pasted, with its odds and hints as it is edited.

import { drawBoard, focusBoard, grid, shownBoard } from "../../board/board.js";
import { cellLabel } from "../../board/cell.js";
import { placeAt } from "../../board/units.js";
import { attempt, engine } from "../../engine/engine.js";
import { Refusal } from "../../engine/runtime.js";
import { think } from "../../engine/think.js";
import { markAssisted, pause } from "../../game/live.js";
import { placeName, sizeParts } from "../../i18n/format.js";
import { t, wordRefusal } from "../../i18n/i18n.js";
import { currentMode, modeChanges, setMode } from "../../shell/switcher.js";
import { closeDialogs, openDialog } from "../../ui/dialogs.js";
import { byId, make } from "../../ui/dom.js";
import { drawHud } from "../../ui/hud.js";
import { showNotice } from "../../ui/notice.js";
import { saveFile } from "../../ui/save-file.js";
import { say } from "../../ui/speech.js";

/** @typedef {import("../../engine/types.js").Place} Place */
/** @typedef {{size: string, cells: string}} Position */

const total = /** @type {HTMLInputElement} */ (byId("total"));
const textArea = /** @type {HTMLTextAreaElement} */ (byId("position-text"));
/** @type {Position} */
let position;
/** @type {Place | null} */
let lastEdit = null;
let brush = "1";

/** @param {Position} given */
export function analyse({ size, cells }) {
  pause();
  position = { size, cells };
  lastEdit = null;
  total.value = String(sizeParts(size).mines);
  drawBrushes();
  setMode("analyse");
  draw();
  focusBoard();
  return null;
}

/** Begins from whatever the board shows. For a live game, that is help. */
export function analyseShown() {
  if (currentMode() === "analyse") return;
  const { size, cells, status } = shownBoard();
  if (currentMode() === "play" && (status === "playing" || status === "paused")) markAssisted();
  analyse(engine("analyser.take", size, cells));
}

/** @type {import("../../input/mouse.js").Send} */
export function editWith(_, kind, x, y) {
  const place = placeAt(x, y);
  if (!grid.contains(place)) return;
  if (kind === "lr" || kind === "dig") edit(place, grid.sign(place) === brush ? "H" : brush);
  if (["rc", "flag", "mark"].includes(kind)) edit(place, grid.sign(place) === "F" ? "H" : "F");
}

/** @param {string} sign */
export const editKey = (sign) => edit(grid.cursor, sign);

export function openText() {
  textArea.value = `${position.size}\n${position.cells}`;
  byId("text-error").textContent = "";
  openDialog("text-dialog");
}

export function savePosition() {
  const refused = attempt(() => {
    saveFile("minesweeper.mine", [engine("analyser.write", position.size, position.cells)]);
  });
  if (refused) showNotice(refused, [], true);
}

/**
 * @param {Place} place
 * @param {string} sign
 */
function edit(place, sign) {
  const { size, cells } = position;
  const at = (place[0] - 1) * (grid.width + 1) + place[1] - 1;
  position = { size, cells: cells.slice(0, at) + sign + cells.slice(at + 1) };
  lastEdit = place;
  draw();
  say(`${placeName(place)}: ${cellLabel(sign)}`);
}

/** The odds and hints take up a position once it is `playing`: that is, once some layout fits. */
async function draw() {
  const asked = position;
  const { size, cells } = asked;
  const minesLeft = engine("analyser.mines_left", size, cells);
  drawBoard({ ...asked, status: "ready", last: lastEdit });
  drawHud({ status: "ready", size, minesLeft, time: 0 }, null);
  for (const look of ["sunk", "start", "at-fault"]) grid.highlight(look, []);
  const { answer: checked, excuse } = await think("check", cells.length, [size, cells]);
  if (asked !== position || currentMode() !== "analyse") return;
  const fault = checked ? checked.fault && wordRefusal(new Refusal(checked.fault)) : excuse;
  byId("fault").textContent = fault ?? t("analyserTip");
  byId("fault").className = fault ? "error" : "quiet";
  grid.highlight("at-fault", checked?.numbers ?? []);
  if (!fault) drawBoard({ ...asked, status: "playing", last: lastEdit });
}

function drawBrushes() {
  byId("brushes").replaceChildren(
    ...[..."HF012345678"].map((sign) => {
      const input = document.createElement("input");
      Object.assign(input, { type: "radio", name: "brush", value: sign, checked: sign === brush });
      input.setAttribute("aria-label", cellLabel(sign));
      input.onchange = () => {
        brush = sign;
      };
      const look = { H: "covered", F: "flag" }[sign];
      const face = make("span", {}, look ? "" : sign);
      face.dataset.look = look ?? sign;
      face.setAttribute("aria-hidden", "true");
      return make("label", {}, input, face);
    }),
  );
}

/** @param {string} text */
const analyseText = (text) => attempt(() => analyse(engine("analyser.read", text)));

total.addEventListener("input", () => {
  position = { size: `${grid.width}x${grid.height}x${total.value}`, cells: position.cells };
  draw();
});
byId("use-text").addEventListener("click", () => {
  const refused = analyseText(textArea.value);
  if (refused) byId("text-error").textContent = refused;
  else closeDialogs();
});
document.addEventListener("paste", (event) => {
  const typing = event.target instanceof Element && event.target.matches("input, textarea");
  if (currentMode() !== "analyse" || typing) return;
  const refused = analyseText(event.clipboardData?.getData("text") ?? "");
  if (refused) showNotice(refused, [], true);
});
modeChanges.addEventListener("change", () => grid.highlight("at-fault", []));
