// Both games, by mouse and keyboard.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { visit } from "./visit.js";

const TWO_PEOPLE = "?variant=classic&second=human";
const tile = (column, row) => [420 + 145 * column, 150 + 125 * row];

visit("three clicks in a row win at tic-tac-toe, with sound", async ({ player, site }) => {
  await player.page.addInitScript(() => {
    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function (...when) {
      const isAudible = this.context.state === "running" && this.buffer.getChannelData(0).some((it) => it > 0.05);
      if (isAudible) console.log("a sound");
      start.apply(this, when);
    };
  });
  await player.open(site.address + TWO_PEOPLE);
  for (const place of [tile(0, 0), tile(0, 1), tile(1, 0), tile(1, 1), tile(2, 0)]) {
    await player.until(/position:/, () => player.click(place));
  }
  await player.waitFor(/status: X wins/);
  await player.waitFor(/a sound/);
});

visit("a shot hurts an enemy, and after a reload the match is continued", async ({ player, site }) => {
  await player.open(`${site.address}?seed=13&teams=2&humans=2&scheme=unlimited&turn-time=120`);
  await player.settle();
  // An enemy stands six metres to the left, on the same level.
  await player.press("ArrowLeft", "Digit2");
  await player.press("Space");
  await player.waitFor(/Damage { worm: WormId\((1[6-9])\).*by: Some\(WormId\(0\)\)/);
  await player.waitFor(/Turn { worm: WormId\(1[6-9]\)/);
  await player.settle();
  await player.reload();
  await player.waitFor(/screen: Menu/);
  await player.settle();
  await player.press("Enter");
  await player.waitFor(/match from turn 1/);
});

visit("a result gives a link to the same match", async ({ player, site }) => {
  await player.open(`${site.address}?royale&seed=5&teams=2&worms=1&scheme=classic&rules=1`);
  await player.press("ArrowUp", "ArrowUp", "ArrowUp", "ArrowUp");
  await player.waitFor(/result:/);
  await player.settle();
  await player.until(/toast: Link copied/, () => player.press("ArrowDown", "Enter"));
  const link = await player.page.evaluate(() => navigator.clipboard.readText());
  assert.equal(link, `${site.address}?royale&seed=5&teams=2&worms=1&ai=veteran&map=hills&scheme=classic&rules=1`);
});

visit("a link opens a mission, and a bad one gets a message, the menu and no request", async ({ player, site }) => {
  await player.open(`${site.address}?mission=high-tide`);
  await player.waitFor(/screen: Briefing/);
  for (const query of ["map=elsewhere.png", "mission=<img src=elsewhere.png>"]) {
    await player.open(`${site.address}?${query}`);
    await player.waitFor(/toast: That link does not work/);
    await player.waitFor(/screen: Menu/);
  }
  assert.deepEqual(site.requests.filter((path) => path.includes("elsewhere")), []);
});

visit("a desktop's replay opens, and is downloaded again as the same file", async ({ player, site }) => {
  const replay = await readFile(join(import.meta.dirname, "../fixtures/replays/format-1-rules-2.craters"));
  await player.open(site.address);
  await player.waitFor(/screen: Menu/);
  await player.settle();
  await player.until(/screen: Replays/, () => player.press("ArrowDown", "ArrowDown", "ArrowDown", "ArrowDown", "Enter"));
  await player.settle();
  const [picker] = await Promise.all([player.page.waitForEvent("filechooser"), player.press("Enter")]);
  await picker.setFiles({ name: "old.craters", mimeType: "application/octet-stream", buffer: replay });
  await player.waitFor(/screen: Worms /);
  await player.reload();
  await player.waitFor(/screen: Menu/);
  for (const keys of [["ArrowDown", "ArrowDown", "ArrowDown", "ArrowDown", "Enter"], ["Enter"]]) {
    await player.settle();
    await player.press(...keys);
  }
  await player.settle();
  const [download] = await Promise.all([player.page.waitForEvent("download"), player.press("ArrowDown", "Enter")]);
  assert.deepEqual(await readFile(await download.path()), replay);
});
