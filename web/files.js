// The player's files. They are all in memory, so the game never waits, and each change is copied to IndexedDB.

import { reportProblem } from "./news.js";

/** @typedef {{ bytes: Uint8Array, modified: number }} StoredFile */

const DATABASE = "noughts-and-craters";
const VERSION = 1;
/** The first holds each file by its path. The second holds a number that every write changes. */
const STORES = ["files", "stamp"];

/** @type {Map<string, StoredFile>} */
let files = new Map();
/** @type {IDBDatabase | undefined} */
let database;
/** As this tab last read or wrote it. @type {number | undefined} */
let stamp;
/** Paths whose copies are yet to be made, and those whose copies failed. @type {Set<string>[]} */
const [changed, unsaved] = [new Set(), new Set()];
/** @type {Promise<unknown>} */
let saving = Promise.resolve();

/** Takes in whatever another tab has stored. It never fails: play goes on with a notice. */
export async function refresh() {
  try {
    database ??= await open();
    const reading = database.transaction(STORES);
    const latest = (await result(reading.objectStore("stamp").get(0))) ?? 0;
    if (latest === stamp) return;
    const store = reading.objectStore("files");
    const [paths, contents] = await Promise.all([result(store.getAllKeys()), result(store.getAll())]);
    takeStored(new Map(paths.map((path, index) => [String(path), contents[index]])));
    stamp = latest;
  } catch (error) {
    noteFailure([], error);
  }
}

/** Once every change so far is stored, or has failed to be. */
export function saved() {
  return saving;
}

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
  files.set(path, { bytes, modified: Date.now() });
  noteChange(path);
}

/** @param {string} path */
export function deleteFile(path) {
  files.delete(path);
  noteChange(path);
}

/** A file that could not be stored lasts as long as the tab, unless another tab has stored a newer one.
 * @param {Map<string, StoredFile>} stored */
function takeStored(stored) {
  for (const path of unsaved) {
    const own = files.get(path);
    if (own && own.modified > (stored.get(path)?.modified ?? 0)) stored.set(path, own);
    else unsaved.delete(path);
  }
  files = stored;
}

/** One frame's changes are stored together, or not at all. @param {string} path */
function noteChange(path) {
  if (changed.size === 0) saving = Promise.all([saving, Promise.resolve().then(storeChanges)]);
  changed.add(path);
}

async function storeChanges() {
  const paths = [...changed];
  changed.clear();
  if ((await store(paths)) && unsaved.size > 0) await store([...unsaved]);
}

/** @param {string[]} paths @returns {Promise<boolean>} Whether it worked. */
async function store(paths) {
  try {
    if (!database) throw new Error("there is no storage");
    const writing = database.transaction(STORES, "readwrite");
    for (const path of paths) {
      const [store, file] = [writing.objectStore("files"), files.get(path)];
      if (file) store.put(file, path);
      else store.delete(path);
    }
    stamp = Math.random();
    writing.objectStore("stamp").put(stamp, 0);
    // At once, since the tab may be closing.
    writing.commit();
    await new Promise((done, fail) => Object.assign(writing, { oncomplete: done, onabort: () => fail(writing.error) }));
    paths.forEach((path) => unsaved.delete(path));
    return true;
  } catch (error) {
    noteFailure(paths, error);
    return false;
  }
}

let lastAdvice = "";

/** @param {string[]} paths @param {unknown} error */
function noteFailure(paths, error) {
  paths.forEach((path) => unsaved.add(path));
  const isFull = error instanceof Error && error.name === "QuotaExceededError";
  const cause = isFull ? "The browser's storage is full. Delete some replays to make room." : "The browser allows this site no storage.";
  const advice = `${cause} You can play on, but what is new goes when this tab closes.`;
  if (advice !== lastAdvice) reportProblem("Your play is not being saved", advice);
  lastAdvice = advice;
}

/** @returns {Promise<IDBDatabase>} */
async function open() {
  const opening = indexedDB.open(DATABASE, VERSION);
  opening.onupgradeneeded = () => STORES.forEach((name) => opening.result.createObjectStore(name));
  const opened = await result(opening);
  opened.onclose = () => (database = undefined);
  return opened;
}

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
function result(request) {
  return new Promise((done, fail) => {
    request.onsuccess = () => done(request.result);
    request.onerror = () => fail(request.error);
  });
}
