// One tab plays at a time, so no two can change a file at once.
//
// A tab that is hidden, or whose turn another asks for, pauses, stores its changes and gives up a lock.
// The next takes the lock, and reads what has changed before it runs a frame.

import { endWait, showWait } from "./cover.js";
import { noteHeld, part, refresh, saved } from "./files.js";
import { tell } from "./news.js";
import { silence } from "./sound.js";

const TURN = "noughts-and-craters turn";
const HELD_FILE = "noughts-and-craters file ";
/** Both in milliseconds: for the game to pause, and for a frozen tab to answer. */
const TIME_TO_PAUSE = 250;
const PATIENCE = 4000;

const otherTabs = new BroadcastChannel(TURN);
/** A page that came over plain HTTP has no locks, and goes by the messages alone. `database.js` keeps
 * it from overwriting what another tab stored. @type {LockManager | undefined} */
const locks = navigator.locks;
/** While this tab has the turn. @type {(() => void) | undefined} */
let endTurn;
let steps = Promise.resolve();
/** Each with the way to let go of it. @type {Map<string, Promise<() => void>>} */
const ownFiles = new Map();
/** @type {Set<string | undefined>} */
let othersLocks = new Set();

export const mayPlay = () => endTurn !== undefined;

/** Resolves when this tab first has the turn, and the player's files. */
export async function joinTabs() {
  otherTabs.onmessage = () => leave().then(() => mayPlay() || showWait(comeBack));
  document.addEventListener("visibilitychange", () => (document.hidden ? leave() : comeBack()));
  addEventListener("pagehide", part);
  addEventListener("focus", () => mayPlay() || comeBack());
  // A link that was opened in the background waits to be looked at.
  if (!document.hidden) comeBack();
  while (!mayPlay()) await delay(TIME_TO_PAUSE / 5);
}

function comeBack() {
  otherTabs.postMessage("my turn");
  return (steps = steps.then(async () => {
    if (mayPlay() || document.hidden) return;
    const release = await takeTurn();
    await Promise.all([refresh(), listOthersFiles()]);
    endTurn = release;
    silence(false);
    endWait();
    tell({ kind: "back" });
  }));
}

function leave() {
  part();
  return (steps = steps.then(async () => {
    if (!mayPlay()) return;
    silence(true);
    tell({ kind: "away" });
    await delay(TIME_TO_PAUSE);
    const release = endTurn;
    endTurn = undefined;
    part();
    await saved();
    release?.();
  }));
}

async function takeTurn() {
  const lose = () => {
    endTurn = undefined;
    showWait(comeBack);
  };
  if (!locks) await delay(2 * TIME_TO_PAUSE);
  return hold(TURN, { signal: AbortSignal.timeout(PATIENCE) }, lose)
    .catch(() => hold(TURN, { steal: true }, lose))
    .catch(() => () => {});
}

/** @param {string} name @param {LockOptions} options @param {() => void} [onStolen]
 * @returns {Promise<() => void>} The way to let go. */
function hold(name, options, onStolen) {
  return new Promise((granted, refused) => {
    if (!locks) return granted(() => {});
    let isHeld = false;
    /** @returns {Promise<void>} */
    const keep = () => new Promise((release) => ((isHeld = true), granted(release)));
    locks.request(name, options, keep).catch((error) => (isHeld ? onStolen?.() : refused(error)));
  });
}

/** A match stays with the tab that is recording it, even while that tab waits. @param {string} path */
export function holdFile(path) {
  noteHeld(path, true);
  ownFiles.set(path, hold(HELD_FILE + path, {}).catch(() => () => {}));
}

/** @param {string} path */
export function releaseFile(path) {
  noteHeld(path, false);
  ownFiles.get(path)?.then((release) => release());
  ownFiles.delete(path);
  othersLocks.delete(HELD_FILE + path);
}

/** @param {string} path */
export const isFileHeld = (path) => ownFiles.has(path) || othersLocks.has(HELD_FILE + path);

async function listOthersFiles() {
  const all = await locks?.query().catch(() => undefined);
  othersLocks = new Set(all?.held?.map((lock) => lock.name));
}

/** @param {number} milliseconds */
const delay = (milliseconds) => new Promise((done) => setTimeout(done, milliseconds));
