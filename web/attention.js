// Tells a player who is looking elsewhere that it is their turn.

import { ring } from "./sound.js";

const TAG = "your turn";

/** @param {string} title */
export function setTitle(title) {
  document.title = title;
}

/** It does nothing while the page has the player's attention. @param {string} words @param {string} clip */
export function callPlayer(words, clip) {
  if (!document.hidden && document.hasFocus()) return;
  ring(clip);
  if (globalThis.Notification?.permission !== "granted") return;
  // A phone shows only those of a service worker.
  navigator.serviceWorker?.ready
    .then((worker) => worker.showNotification("Your turn", { body: words, tag: TAG, icon: "icon.svg" }))
    .catch(() => {});
}

export function askToNotify() {
  if (globalThis.Notification?.permission === "default") Notification.requestPermission().catch(() => {});
}
