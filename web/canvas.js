// The canvas: how many pixels it has, and which input is the game's and which the browser's.

import { showFailure } from "./cover.js";
import { reportProblem, tell } from "./news.js";
import { mayPlay } from "./tabs.js";

/** More pixels than this to a CSS pixel cost a phone much, and show little. */
const HIGHEST_DENSITY = 2;
const BROWSERS_KEYS = ["F5", "F6", "F11", "F12"];
const MODIFIERS = ["Control", "Alt", "Meta"];
/** With Ctrl, these edit a name. */
const EDITING_KEYS = ["a", "c", "v", "x", "Backspace", "ArrowLeft", "ArrowRight"];
const GAMEPAD_POLL_MILLISECONDS = 40;
const STICK_THRESHOLD = 0.5;

const canvas = /** @type {HTMLCanvasElement} */ (document.getElementById("game"));
const stage = /** @type {HTMLElement} */ (document.getElementById("stage"));

export const isTouchScreen = () => matchMedia("(pointer: coarse)").matches;

/** Of the whole page, so that its cards still show. @param {boolean} isWanted */
export function setFullScreen(isWanted) {
  if (isWanted === Boolean(document.fullscreenElement)) return;
  if (!isWanted) return void document.exitFullscreen().catch(() => {});
  if (!document.documentElement.requestFullscreen) {
    return reportProblem("This browser has no full screen", "Add the game to your home screen, and open it from there.");
  }
  // It is refused unless the player has just pressed something.
  document.documentElement.requestFullscreen().catch(() => {});
}

/** The longest side that a picture can have, in pixels. There is none without WebGL2. */
export function longestSide() {
  const trial = document.createElement("canvas").getContext("webgl2");
  const side = trial && Math.min(trial.getParameter(trial.MAX_TEXTURE_SIZE), trial.getParameter(trial.MAX_RENDERBUFFER_SIZE));
  trial?.getExtension("WEBGL_lose_context")?.loseContext();
  return side;
}

/** @param {number} side From `longestSide`. */
export function prepareCanvas(side) {
  limitPixels(side);
  addEventListener("keydown", shareKey, { capture: true });
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  canvas.addEventListener("wheel", (event) => event.ctrlKey || event.preventDefault(), { passive: false });
  canvas.addEventListener("webglcontextlost", () =>
    showFailure("The picture was lost", "The browser took its graphics back. Your match is saved."),
  );
  addEventListener("gamepadconnected", () => setInterval(wakeOnGamepad, GAMEPAD_POLL_MILLISECONDS), { once: true });
}

/** The game's window takes its size in pixels from `devicePixelRatio`, where the browser offers nothing more exact.
 * @param {number} side */
function limitPixels(side) {
  const density = Math.min(devicePixelRatio, HIGHEST_DENSITY, side / Math.max(screen.width, screen.height));
  Object.defineProperty(window, "devicePixelRatio", { value: density });
  Reflect.deleteProperty(ResizeObserverEntry.prototype, "devicePixelContentBoxSize");
  stage.style.maxWidth = stage.style.maxHeight = `${Math.floor(side / density)}px`;
}

/** @param {KeyboardEvent} event */
function shareKey(event) {
  if (event.target !== canvas) return;
  const hasModifier = (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph");
  const isEditing = !event.altKey && EDITING_KEYS.includes(event.key);
  const isShortcut = hasModifier && !MODIFIERS.includes(event.key) && !isEditing;
  if (isShortcut || BROWSERS_KEYS.includes(event.key)) event.stopPropagation();
  else if (!hasModifier) event.preventDefault();
}

/** A gamepad sends no events, so a sleeping game would not hear it. */
function wakeOnGamepad() {
  /** @param {Gamepad | null} pad */
  const isInUse = (pad) => pad?.buttons.some((it) => it.pressed) || pad?.axes.some((it) => Math.abs(it) > STICK_THRESHOLD);
  if (mayPlay() && navigator.getGamepads().some(isInUse)) tell({ kind: "gamepad" });
}
