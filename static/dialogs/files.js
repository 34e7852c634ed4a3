// Files that are dropped on the page or picked, and the list of them.

import { onView, ready, send } from "../engine/engine.js";
import { byId, onClick } from "../ui/dom.js";
import { filesIn, handOver, onFilesPicked } from "../ui/files.js";
import { focusRow, listItem } from "./rows.js";

export function connectFiles() {
  const open = (/** @type {import("../engine/app.js").File[]} */ files) =>
    ready().then(() => send("open_files", files));
  const takeDrop = async (/** @type {DataTransfer} */ { items, files }) => {
    const entries = [...items].flatMap((item) => item.webkitGetAsEntry() ?? []);
    if (!entries.some((entry) => entry.isDirectory)) return open([...files].map(handOver));
    const found = (await Promise.all(entries.map(filesIn))).flat();
    return ready().then(() => send("import_files", found.map(handOver)));
  };
  // The menu stays open behind the picker, and so the clock stays stopped.
  onClick("#open-files", () => byId("files").click());
  onFilesPicked("files", open);
  for (const type of /** @type {const} */ (["dragover", "drop"])) {
    addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      if (type === "drop") takeDrop(event.dataTransfer);
    });
  }
  onView("files", ({ kept, rows, canAdd, focus }) => {
    const list = byId("file-list");
    while (list.childElementCount > kept) list.lastElementChild?.remove();
    list.append(...rows.map((row) => listItem("files", row)));
    byId("keep-files").hidden = !canAdd;
    focusRow("file-list", focus);
  });
}
