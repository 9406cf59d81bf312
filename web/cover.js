// The card that covers the game: while it loads, while it waits, and when it cannot go on.

/** @param {string} id */
const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

let hasDrawn = false;
let hasFailed = false;
let isWaiting = false;

/** @param {string} words @param {number} [share] From 0 to 1, where it is known. */
export function showProgress(words, share) {
  if (hasFailed || isWaiting) return;
  part("words").textContent = words;
  if (share === undefined) part("progress").removeAttribute("value");
  else part("progress").setAttribute("value", String(share));
}

export function showGame() {
  hasDrawn = true;
  if (!isWaiting) endWait();
}

/** @param {() => void} comeBack */
export function showWait(comeBack) {
  isWaiting = true;
  show("Paused", "The game is being played in another tab.", "Play here", comeBack);
}

export function endWait() {
  isWaiting = false;
  if (hasFailed) return;
  if (!hasDrawn) return show("Noughts & Craters", "Starting…");
  part("cover").hidden = true;
  part("game").focus();
}

/** The first failure stays, since any later one only follows from it.
 * @param {string} heading @param {string} words */
export function showFailure(heading, words) {
  show(heading, words, "Reload", () => location.reload());
  hasFailed = true;
}

/** @param {string} cause */
export function showCrash(cause) {
  console.error(cause);
  showFailure("The game has crashed", `Your match is saved. The fault was: ${cause.replace(/^panicked at .*\n/, "").slice(0, 300)}`);
}

/** With no button, it has a progress bar.
 * @param {string} heading @param {string} words @param {string} [button] @param {() => void} [action] */
function show(heading, words, button, action) {
  if (hasFailed) return;
  part("heading").textContent = heading;
  part("words").textContent = words;
  part("progress").hidden = button !== undefined;
  Object.assign(part("way-on"), { hidden: button === undefined, textContent: button, onclick: action });
  part("cover").classList.toggle("over-game", hasDrawn);
  part("cover").hidden = false;
}
