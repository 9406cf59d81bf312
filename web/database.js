// IndexedDB. A tab replaces only the version of a file that it has seen.

/** `tab` tells which visit wrote it.
 * @typedef {{ bytes: Uint8Array, modified: number, tab?: number }} StoredFile */
/** With no file, it is deleted. `base` is the `modified` of the version that it follows.
 * @typedef {{ path: string, file?: StoredFile, base?: number }} Change */

const NAME = "noughts-and-craters";
const VERSION = 1;
/** The first holds each file by its path. The second holds a number that every write changes. */
const STORES = ["files", "stamp"];

/** @type {IDBDatabase | undefined} */
let connection;

/** @returns {Promise<Map<string, StoredFile>>} */
export function readAll() {
  return inTransaction("readonly", async (store) => {
    // Both first, so that if one throws, no promise is left with nobody to hear it fail.
    const [keys, values] = [store.getAllKeys(), store.getAll()];
    const [paths, files] = await Promise.all([result(keys), result(values)]);
    return new Map(paths.map((path, index) => [String(path), files[index]]));
  });
}

/** A file that another tab has changed meanwhile stays, and the new one goes beside it for the game to merge.
 * @param {Change[]} changes @returns {Promise<string[]>} The paths of those. */
export function writeAll(changes) {
  return inTransaction("readwrite", async (store) => {
    const present = await Promise.all(changes.map(({ path }) => store.get(path)).map(result));
    const clashes = [];
    for (const [index, { path, file, base }] of changes.entries()) {
      const stored = present[index];
      const isOwn = stored && file && stored.tab === file.tab;
      if (isOwn && stored.modified >= file.modified) continue;
      if (stored && !isOwn && stored.modified !== base) {
        clashes.push(path);
        if (file) store.put(file, `${path}.unmerged-${file.modified}`);
      } else if (file) store.put(file, path);
      else store.delete(path);
    }
    store.transaction.objectStore("stamp").put(Math.random(), 0);
    return clashes;
  });
}

/** After any failure the next one opens a new connection, since a browser may kill one without a word.
 * @template T @param {IDBTransactionMode} mode @param {(files: IDBObjectStore) => Promise<T>} work */
async function inTransaction(mode, work) {
  /** @type {IDBTransaction | undefined} */
  let unfinished;
  try {
    connection ??= await open();
    const transaction = (unfinished = connection.transaction(STORES, mode));
    const end = new Promise((done, fail) => {
      transaction.oncomplete = () => done((unfinished = undefined));
      transaction.onabort = () => fail(((unfinished = undefined), transaction.error));
    });
    const [outcome] = await Promise.all([work(transaction.objectStore("files")), end]);
    return outcome;
  } catch (error) {
    connection?.close();
    connection = undefined;
    try {
      unfinished?.abort();
    } catch {
      // It had ended already.
    }
    throw error;
  }
}

/** @returns {Promise<IDBDatabase>} */
function open() {
  const opening = indexedDB.open(NAME, VERSION);
  opening.onupgradeneeded = () => STORES.forEach((name) => opening.result.createObjectStore(name));
  return result(opening);
}

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
function result(request) {
  return new Promise((done, fail) => {
    request.onsuccess = () => done(request.result);
    request.onerror = () => fail(request.error);
  });
}
