// Fetches the game, with a progress bar.

import { showProgress } from "./cover.js";

/** `index.html` loads it, since it is no module.
 * @type {{ XzReadableStream: new (packed: ReadableStream) => ReadableStream }} */
const { XzReadableStream } = Reflect.get(globalThis, "xz-decompress");

/** It is stored compressed, so that it is small from any server. */
export async function downloadGame() {
  const response = await fetch(new URL("craters_bg.wasm.xz", import.meta.url));
  if (!response.ok || !response.body) throw new Error(`the server answered ${response.status}`);
  const expected = Number(document.documentElement.dataset.downloadBytes);
  let received = 0;
  const counter = new TransformStream({
    transform(chunk, onward) {
      received += chunk.length;
      if (received < expected) showProgress("Loading…", received / expected);
      else showProgress("Starting…");
      onward.enqueue(chunk);
    },
  });
  const module = new XzReadableStream(response.body.pipeThrough(counter));
  return new Response(module, { headers: { "Content-Type": "application/wasm" } });
}
