// Files that the player gives the page, and files that it gives them.

import { byId, make } from "./dom.js";

/** Python knows each by its place here. @type {File[]} */
const given = [];
/** The browser moves these to the disk as they pile up. @type {Map<string, Blob[]>} */
const unsaved = new Map();

/** @param {File} file */
export const handOver = (file) => ({
  handle: given.push(file) - 1,
  name: file.name,
  size: file.size,
  modified: file.lastModified,
});

/** Every file in or under it. @type {(entry: FileSystemEntry) => Promise<File[]>} */
export async function filesIn(entry) {
  if (entry.isFile) {
    const file = /** @type {FileSystemFileEntry} */ (entry);
    return new Promise((resolve) =>
      file.file(
        (one) => resolve([one]),
        () => resolve([]),
      ),
    );
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  /** A folder is listed a piece at a time. @type {() => Promise<FileSystemEntry[]>} */
  const readOn = () => new Promise((resolve) => reader.readEntries(resolve, () => resolve([])));
  const files = [];
  for (let piece = await readOn(); piece.length; piece = await readOn()) {
    files.push(await Promise.all(piece.map(filesIn)));
  }
  return files.flat(2);
}

/** @type {(handle: number, start: number, end: number) => Promise<string>} as base64 */
export async function readFile(handle, start, end) {
  const reader = new FileReader();
  reader.readAsDataURL(given[handle].slice(start, end));
  await new Promise((resolve) => reader.addEventListener("loadend", resolve));
  if (reader.error) throw reader.error;
  return String(reader.result).split(",")[1] ?? "";
}

/** The pieces so far of a file that is being put together. @param {string} name */
export function piecesOf(name) {
  const pieces = unsaved.get(name) ?? [];
  unsaved.set(name, pieces);
  return pieces;
}

/** @param {string} name */
export function saveFile(name) {
  const href = URL.createObjectURL(new Blob(piecesOf(name)));
  unsaved.delete(name);
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @type {(id: string, take: (files: ReturnType<typeof handOver>[]) => void) => void} */
export function onFilesPicked(id, take) {
  const picker = /** @type {HTMLInputElement} */ (byId(id));
  picker.addEventListener("change", () => {
    const files = [...(picker.files ?? [])].map(handOver);
    picker.value = "";
    if (files.length) take(files);
  });
}
