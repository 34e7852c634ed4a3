// The bot editor. The build keeps each file whose name begins with `bot` out of the game's download.

import { Board } from "../../board/board.js";
import { drawOptions } from "../../dialogs/rows.js";
import { addRequests, onView, send } from "../../engine/engine.js";
import { addToPython } from "../../engine/runtime.js";
import { t, words } from "../../i18n/i18n.js";
import { all, byId, chooser, make, setText } from "../../ui/dom.js";
import { CodeEditor } from "./editor.js";
import { sandboxRequests } from "./sandbox.js";

export { default as markup } from "./markup.html";

/** Each time that the editor opens, as the interpreter may be a new one. */
export async function prepare() {
  const href = new URL(WORKSHOP.styles, import.meta.url).href;
  if (!all(`link[href="${href}"]`).length) {
    const link = document.head.appendChild(make("link", { rel: "stylesheet", href }));
    await new Promise((onload, onerror) => Object.assign(link, { onload, onerror }));
  }
  await addToPython(WORKSHOP.python);
  navigator.serviceWorker?.ready.then(({ active }) => active?.postMessage("keep-workshop"));
}

/** @type {(field: string, value: unknown) => void} */
const fillIn = (field, value) => void send("fill_in", field, String(value));

export function connect() {
  addRequests(sandboxRequests());
  const editor = new CodeEditor(byId("bot-editor"), (code) => fillIn("code", code));
  const board = new Board(byId("bot-room"));
  const [speed, withoutSolver] = /** @type {HTMLInputElement[]} */ (
    ["bot-speed", "without-solver"].map(byId)
  );
  speed.oninput = () => fillIn("speed", speed.value);
  withoutSolver.onchange = () => fillIn("without-solver", withoutSolver.checked);
  chooser("bot-level").onchange = () => fillIn("level", chooser("bot-level").value);
  chooser("bot-drafts").onchange = () => fillIn("draft", chooser("bot-drafts").value);
  // On a phone, the board and the results lie below the buttons.
  byId("bot-writing").addEventListener("click", ({ target }) => {
    const isButton = target instanceof Element && target.closest("button");
    if (isButton) byId("bot-status").scrollIntoView({ block: "nearest" });
  });

  onView("botCode", (code) => editor.show(code));
  onView("botBoard", (shown) => board.draw(shown));
  onView("botOutput", (text) => {
    const output = byId("bot-output");
    output.hidden = !text;
    output.textContent = text;
    requestAnimationFrame(() => output.scrollTo(0, output.scrollHeight));
  });
  onView("botStatus", ({ text, progress, isFault, detail, line }) => {
    const wasMeasuring = !byId("bot-progress").hidden;
    setText(byId("bot-status"), words(text));
    byId("bot-status").classList.toggle("error", isFault);
    Object.assign(byId("bot-progress"), { hidden: progress === null, value: progress ?? 0 });
    Object.assign(byId("bot-detail"), { hidden: !detail, textContent: detail });
    // The last line of a traceback says what went wrong.
    if (detail) byId("bot-detail").scrollTop = byId("bot-detail").scrollHeight;
    editor.markLine(line);
    const hasEnded = isFault || (wasMeasuring && progress === null);
    if (hasEnded && !byId("bot-editor").matches(":focus-within")) {
      for (const id of ["bot-detail", "bot-status"]) byId(id).scrollIntoView({ block: "nearest" });
    }
  });
  onView("workshop", (workshop) => {
    editor.setLabel(t("botCode"));
    drawOptions(chooser("bot-drafts"), workshop.drafts, workshop.draft);
    drawOptions(chooser("bot-level"), workshop.levels, workshop.level);
    byId("bot-delete").hidden = !workshop.draft;
    setText(byId("bot-warning"), words(workshop.warning));
    speed.max = String(workshop.topSpeed);
    speed.value = String(workshop.speed);
    withoutSolver.checked = workshop.isWithoutSolver;
    drawTasks(workshop.tasks);
    drawResults(workshop);
    byId("bot-installing").hidden = !workshop.install;
    setText(byId("bot-install"), workshop.install ?? "");
    setText(byId("bot-command"), workshop.command);
  });
}

/** @param {import("../../engine/app.js").TaskView[]} tasks */
function drawTasks(tasks) {
  const steps = byId("task-steps");
  for (const [index, { name, title, text, hint, isPassed, isShown }] of tasks.entries()) {
    // The buttons stay, so that the one that was pressed keeps the focus.
    const onclick = () => fillIn("task", name);
    const step = steps.children[index] ?? steps.appendChild(make("button", { onclick }));
    const task = t("botTaskNumber", { number: index + 1, title: words(title) });
    step.className = isPassed ? "passed" : "";
    step.textContent = isPassed ? "✓" : String(index + 1);
    step.ariaLabel = isPassed ? t("botPassed", { task }) : task;
    step.ariaCurrent = String(isShown);
    if (!isShown) continue;
    if (byId("task-title").textContent !== words(title)) byId("task-help").removeAttribute("open");
    setText(byId("task-title"), words(title));
    setText(byId("task-text"), words(text));
    setText(byId("task-hint"), words(hint));
    byId("task-hint").classList.toggle("is-code", words(hint).includes("\n"));
  }
}

/** @param {import("../../engine/app.js").WorkshopView} workshop */
function drawResults({ scores, losses }) {
  byId("bot-scores").hidden = !scores.length;
  const rows = scores.map(({ name, rate, interval, isOwn }) =>
    make(
      "tr",
      { className: isOwn ? "own" : "" },
      make("th", { scope: "row" }, words(name)),
      make("td", {}, rate),
      make("td", {}, words(interval)),
    ),
  );
  all("#bot-scores tbody")[0].replaceChildren(...rows);
  byId("bot-losses").hidden = !losses.length;
  const buttons = losses.map((seed) => {
    const button = make("button", { className: "chip" }, t("botLoss", { seed }));
    button.dataset.press = `bot-loss-${seed}`;
    return button;
  });
  byId("bot-losses").replaceChildren(all("#bot-losses span")[0], ...buttons);
}
