// What the page has to tell the game, which takes it as each frame begins.

/**
 * @typedef {{ kind: "notice" | "problem", title: string, text: string }
 *   | { kind: "file", title: string, bytes: Uint8Array }
 *   | { kind: "text", text: string }
 *   | { kind: "away" | "back" | "files" | "gamepad" }} News
 */

/** @type {News[]} */
const waiting = [];
let wakeGame = () => {};

/** @param {News} news */
export function tell(news) {
  waiting.push(news);
  wakeGame();
}

/** @param {string} title @param {string} text */
export function reportProblem(title, text) {
  tell({ kind: "problem", title, text });
}

export function takeNews() {
  return waiting.shift();
}

/** @param {() => void} wake */
export function onNews(wake) {
  wakeGame = wake;
}
