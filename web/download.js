// Fetches the game, with a progress bar.

import { showProgress } from "./cover.js";

const GZIP_MARK = 0x1f;

/** It is stored compressed, so that it is small from any server. */
export async function downloadGame() {
  const response = await fetch(new URL("craters.wasm.gz", import.meta.url));
  if (!response.ok || !response.body) throw new Error(`the server answered ${response.status}`);
  const expected = Number(document.documentElement.dataset.downloadBytes);
  let received = 0;
  const counter = new TransformStream({
    transform(chunk, onward) {
      received += chunk.length;
      showProgress("Loading…", Math.min(received / expected, 1));
      onward.enqueue(chunk);
    },
  });
  const file = await new Response(response.body.pipeThrough(counter)).blob();
  // Some servers have the browser unpack it.
  const isPacked = new Uint8Array(await file.slice(0, 1).arrayBuffer())[0] === GZIP_MARK;
  const module = isPacked ? file.stream().pipeThrough(new DecompressionStream("gzip")) : file.stream();
  return new Response(module, { headers: { "Content-Type": "application/wasm" } });
}
