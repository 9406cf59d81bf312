// Starts the game, or says why it cannot.

import { setAddress } from "./address.js";
import { longestSide, prepareCanvas } from "./canvas.js";
import { showCrash, showFailure } from "./cover.js";
import load, { play } from "./craters.js";
import { downloadGame } from "./download.js";
import { joinTabs } from "./tabs.js";

async function start() {
  const side = longestSide();
  if (!side) {
    return showFailure("This browser cannot draw the game", "It needs WebGL2. Turn on graphics acceleration, or try another browser.");
  }
  if (!globalThis.WebAssembly || !globalThis.TransformStream) {
    return showFailure("This browser cannot run the game", "It needs WebAssembly, and a browser from 2023 or later.");
  }
  prepareCanvas(side);
  try {
    await load({ module_or_path: await downloadGame() });
  } catch (error) {
    return showFailure("The game did not load", `Check your connection, and try again. (${error})`);
  }
  // Only now, so that it finds the download in the browser's cache.
  navigator.serviceWorker?.register("offline.js").catch(() => {});
  await joinTabs();
  // Whatever is thrown through the game's own code has stopped it.
  addEventListener("error", ({ error, message }) => {
    if (error instanceof WebAssembly.RuntimeError || /wasm-function/.test(error?.stack)) showCrash(message);
  });
  const address = location.href;
  // A reload then opens the menu, where Continue is, and does not start the link's match again.
  // A room is gone back to.
  if (!new URLSearchParams(location.search).has("room")) setAddress("");
  play(address, Reflect.get(globalThis, "RUST_LOG"));
}

start().catch((error) => showCrash(String(error)));
