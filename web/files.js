// The player's files. They are all in memory, so the game never waits, and each change is copied to IndexedDB.

import { readAll, writeAll } from "./database.js";
import { reportProblem, tell } from "./news.js";

/** @typedef {import("./database.js").StoredFile} StoredFile */
/** @typedef {import("./database.js").Change} Change */

/** In `localStorage`, which unlike IndexedDB can be written as a tab closes. */
const PARTING_NOTE = "noughts-and-craters parting ";
const THIS_TAB = Math.random();
const OWN_NOTE = PARTING_NOTE + THIS_TAB;
/** In milliseconds. */
const TIME_BETWEEN_TRIES = 3000;

/** @type {Map<string, StoredFile>} */
let files = new Map();
/** Forbidden storage is never read or written. @type {"unread" | "read" | "forbidden"} */
let state = "unread";
/** When each stored file was changed, as this tab last knew it. @type {Map<string, number>} */
let bases = new Map();
/** Paths whose copies are yet to be made. @type {Set<string>} */
const unsaved = new Set();
/** @type {Map<string, [kept: number, ending: Uint8Array]>} */
const partingWrites = new Map();
/** Files that this tab is recording, each as it was here if another has changed it. @type {Map<string, Uint8Array | undefined>} */
const held = new Map();
let steps = Promise.resolve();
/** @type {ReturnType<typeof setTimeout> | undefined} */
let nextTry;
let lastAdvice = "";

/** Takes in whatever another tab has stored. It never fails: play goes on with a notice. */
export const refresh = () => inTurn(takeStored);

/** Once every change so far is stored, or has failed to be. */
export const saved = () => steps;

export const areFilesKnown = () => state !== "unread";
/** @param {string} path */
export const readFile = (path) => files.get(path)?.bytes;
/** @param {string} path */
export const fileTime = (path) => files.get(path)?.modified;
export const listFiles = () => [...files.keys()];

/** @param {string} path @param {number} kept @param {Uint8Array} ending */
export function writeFile(path, kept, ending) {
  const bytes = new Uint8Array(kept + ending.length);
  bytes.set(readFile(path)?.subarray(0, kept) ?? []);
  bytes.set(ending, kept);
  // It also tells one version from another, so it never stands still.
  files.set(path, { bytes, modified: Math.max(Date.now(), (fileTime(path) ?? 0) + 1), tab: THIS_TAB });
  noteChange(path);
}

/** For a file that has just been made. @param {string} path @param {number} modified */
export function backdateFile(path, modified) {
  const file = files.get(path);
  if (file) files.set(path, { ...file, modified });
}

/** @param {string} path */
export function deleteFile(path) {
  files.delete(path);
  noteChange(path);
}

/** @param {string} path @param {number} kept @param {Uint8Array} ending */
export function writeFileOnParting(path, kept, ending) {
  partingWrites.set(path, [kept, ending.slice()]);
}

/** @param {string} path @param {boolean} isHeld */
export function noteHeld(path, isHeld) {
  if (isHeld) held.set(path, undefined);
  else held.delete(path);
  partingWrites.delete(path);
}

/** @param {string} path */
export function takeOvertaken(path) {
  const own = held.get(path);
  if (own) held.set(path, undefined);
  return own;
}

/** For a tab that may get no more frames, and no more time. */
export function part() {
  for (const [path, [kept, ending]] of partingWrites) writeFile(path, kept, ending);
  if (state !== "read" || unsaved.size === 0) return;
  const asText = (/** @type {string} */ _, /** @type {unknown} */ value) =>
    value instanceof Uint8Array ? Array.from(value, (byte) => String.fromCharCode(byte)).join("") : value;
  withNotes((notes) => notes.setItem(OWN_NOTE, JSON.stringify(changes(), asText)));
}

/** One frame's changes are stored together, or not at all. @param {string} path */
function noteChange(path) {
  partingWrites.delete(path);
  unsaved.add(path);
  inTurn(storeChanges);
}

/** @returns {Change[]} */
const changes = () => [...unsaved].map((path) => ({ path, file: files.get(path), base: bases.get(path) }));

async function storeChanges() {
  if (state !== "read" || unsaved.size === 0) return;
  const batch = changes();
  const clashes = await writeAll(batch);
  for (const { path, file } of batch) {
    if (file === files.get(path)) unsaved.delete(path);
    if (clashes.includes(path)) continue;
    if (file) bases.set(path, file.modified);
    else bases.delete(path);
  }
  if (unsaved.size === 0) withNotes((notes) => notes.removeItem(OWN_NOTE));
  if (batch.some(({ path }) => path !== "settings.toml")) askToKeep();
  if (clashes.length > 0) await takeStored();
}

async function takeStored() {
  if (state === "forbidden") return;
  await storePartingNotes();
  const stored = await readAll();
  const storedBases = new Map([...stored].map(([path, file]) => [path, file.modified]));
  for (const path of held.keys()) {
    if (stored.get(path)?.tab === THIS_TAB || storedBases.get(path) === bases.get(path)) continue;
    held.set(path, held.get(path) ?? readFile(path));
    unsaved.delete(path);
    partingWrites.delete(path);
  }
  // What is yet to be stored keeps its old base, so that it cannot overwrite what it has never seen.
  for (const { path, file, base } of changes()) {
    if (file) stored.set(path, file);
    else stored.delete(path);
    if (base === undefined) storedBases.delete(path);
    else storedBases.set(path, base);
  }
  [files, bases, state] = [stored, storedBases, "read"];
  tell({ kind: "files" });
  await storeChanges();
}

async function storePartingNotes() {
  const asBytes = (/** @type {string} */ key, /** @type {string} */ value) =>
    key === "bytes" ? Uint8Array.from(value, (letter) => letter.charCodeAt(0)) : value;
  const keys = withNotes(Object.keys) ?? [];
  for (const key of keys.filter((key) => key.startsWith(PARTING_NOTE) && key !== OWN_NOTE)) {
    await writeAll(withNotes((notes) => JSON.parse(notes[key], asBytes)) ?? []);
    withNotes((notes) => notes.removeItem(key));
  }
}

/** `localStorage` may be full or forbidden, and is only a second chance.
 * @template T @param {(notes: Storage) => T} work */
function withNotes(work) {
  try {
    return work(localStorage);
  } catch {
    return undefined;
  }
}

let hasAskedToKeep = false;

/** Or the browser may clear the store to make room, as Safari does after a week with no visit. */
function askToKeep() {
  if (!hasAskedToKeep) navigator.storage?.persist?.().catch(() => {});
  hasAskedToKeep = true;
}

/** A step that fails is tried once more, on a new connection, and then now and again.
 * @param {() => Promise<void>} step */
function inTurn(step) {
  return (steps = steps.then(step).catch(step).catch(noteFailure));
}

/** @param {unknown} error */
function noteFailure(error) {
  const name = error instanceof Error ? error.name : "";
  if (name === "SecurityError" && state === "unread") state = "forbidden";
  const cause =
    state === "forbidden" ? "The browser allows this site no storage."
    : name === "QuotaExceededError" ? "The browser's storage is full. Delete some replays to make room."
    : "The browser's storage does not answer. What it holds is safe, and the game keeps trying.";
  const advice = `${cause} You can play on, but what is new goes if this tab closes first.`;
  if (advice !== lastAdvice) reportProblem("Your play is not being saved", advice);
  lastAdvice = advice;
  clearTimeout(nextTry);
  if (state !== "forbidden") nextTry = setTimeout(refresh, TIME_BETWEEN_TRIES);
}
