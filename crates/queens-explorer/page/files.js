// The files that are given to Check, listed as `queens check` lists them. They outlast the view.

import { Notice } from "./api.js";
import { say } from "./text.js";

/** @typedef {{name: string, bytes: () => Promise<Uint8Array<ArrayBuffer>>}} Input */
/** @typedef {{path: string, file: File | "emptyFolder" | "fileUnreadable" | "hidden"}} Found */
/** @typedef {() => Promise<File | Map<string, Open>>} Open gives a file, or what a folder holds */

const MAX_FILE_MB = 32;
export const MAX_FILES = 10_000;
/** A file up to this size is read at once, so that it can be marked again after it has changed on disk. */
const MAX_KEPT_BYTES = 2 ** 18;

/** @type {{inputs: Input[], hidden: string[], areTooMany: boolean}} */
const NONE = { inputs: [], hidden: [], areTooMany: false };
let given = Promise.resolve(NONE);

export function givenFiles() {
  return given;
}

export function forgetFiles() {
  given = Promise.resolve(NONE);
}

/** @param {File[]} chosen in a dialog, one by one or as a folder */
export function takeChosen(chosen) {
  const found = chosen.map((file) => ({ path: file.webkitRelativePath || file.name, file }));
  given = Promise.resolve(listed(found));
}

/** @param {DataTransfer} transfer which can be read only during its event */
export function takeDropped({ items }) {
  /** @type {Found[]} */
  const found = [];
  const walks = [...items].map((item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    if (entry?.isDirectory) return walk(droppedFolder(item, entry), entry.name, found);
    return file && found.push({ path: file.name, file });
  });
  given = Promise.all(walks).then(() => listed(found));
}

/**
 * Chromium keeps a dropped folder's entries from a page that was opened from disk, and Firefox has no handles.
 * @param {DataTransferItem & {getAsFileSystemHandle?: () => Promise<FileSystemHandle>}} item
 * @param {FileSystemEntry} entry
 * @returns {Open}
 */
function droppedFolder(item, entry) {
  const handle = location.protocol === "file:" && item.getAsFileSystemHandle?.();
  return handle ? () => handle.then(openHandle) : () => openEntry(entry);
}

/**
 * @param {FileSystemHandle} handle
 * @returns {ReturnType<Open>}
 */
async function openHandle(handle) {
  if (handle instanceof FileSystemFileHandle) return handle.getFile();
  const children = new Map();
  for await (const [name, child] of /** @type {FileSystemDirectoryHandle} */ (handle))
    children.set(name, () => openHandle(child));
  return children;
}

/**
 * @param {FileSystemEntry} entry
 * @returns {ReturnType<Open>}
 */
async function openEntry(entry) {
  if (entry.isFile)
    return new Promise((...ends) => /** @type {FileSystemFileEntry} */ (entry).file(...ends));
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  const children = new Map();
  // A call gives only some of them: in Chromium, a hundred.
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const some = await new Promise((...ends) => reader.readEntries(...ends));
    if (some.length === 0) return children;
    for (const child of some) children.set(child.name, () => openEntry(child));
  }
}

/**
 * @param {Open} open
 * @param {string} path
 * @param {Found[]} found
 */
async function walk(open, path, found) {
  if (hiddenPart(path)) return void found.push({ path, file: "hidden" });
  const content = await open().catch(() => /** @type {const} */ ("fileUnreadable"));
  if (!(content instanceof Map)) return void found.push({ path, file: content });
  if (content.size === 0) found.push({ path, file: "emptyFolder" });
  for (const [name, child] of content)
    if (found.length <= MAX_FILES) await walk(child, `${path}/${name}`, found);
}

/** @param {string} path up to its first hidden name inside a folder, if it has one */
function hiddenPart(path) {
  return /^.*?\/\.[^/]*/s.exec(path)?.[0];
}

/** @param {Found[]} found */
function listed(found) {
  // Hidden ones count too, as the walk of a folder stops here.
  if (found.length > MAX_FILES) return { ...NONE, areTooMany: true };
  const shown = found.filter(({ path }) => !hiddenPart(path));
  // The command's order: folder by folder, and not by the rules of any language.
  const key = (/** @type {Found} */ { path }) => path.replaceAll("/", "\0");
  shown.sort((one, other) => Number(key(one) > key(other)) - Number(key(one) < key(other)));
  const hidden = new Set(found.flatMap(({ path }) => hiddenPart(path) ?? []));
  return { ...NONE, inputs: shown.map(input), hidden: [...hidden].sort() };
}

/**
 * @param {Found} found
 * @returns {Input}
 */
function input({ path, file }) {
  const isSmall = typeof file !== "string" && file.size <= MAX_KEPT_BYTES;
  const kept = isSmall ? file.arrayBuffer().catch(() => undefined) : undefined;
  const bytes = async () => {
    if (typeof file !== "string") return read(file, await kept);
    throw new Notice(say(file === "emptyFolder" ? file : "fileUnreadable"));
  };
  return { name: path, bytes };
}

/**
 * @param {Blob} file
 * @param {ArrayBuffer} [kept] its bytes, if they are at hand
 */
export async function read(file, kept) {
  if (file.size > MAX_FILE_MB * 2 ** 20) throw new Notice(say("fileTooLarge", MAX_FILE_MB));
  try {
    return new Uint8Array(kept ?? (await file.arrayBuffer()));
  } catch {
    throw new Notice(say("fileUnreadable"));
  }
}
