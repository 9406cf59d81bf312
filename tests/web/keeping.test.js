// The game keeps what was played, however its tab is left.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Player } from "./player.js";
import { visit } from "./visit.js";

const TWO_PEOPLE = "?seed=13&teams=2&humans=2&turn-time=120";

/** Gives the turn and the tick at which the match goes on. */
async function continueMatch(player, site) {
  await player.open(site.address);
  await player.waitFor(/screen: Menu/);
  await player.settle();
  const line = await player.until(/match from turn/, () => player.press("Enter"));
  return line.match(/match from turn (\d+), tick (\d+)/).slice(1).map(Number);
}

async function walk(player, key) {
  await player.settle();
  await player.page.keyboard.down(key);
  await player.frames(20);
  await player.page.keyboard.up(key);
}

async function skipTurn(player) {
  await player.settle();
  await player.press("x");
  await player.settle();
  await player.until(/Skipped/, () => player.press("ArrowDown", "Enter"));
  await player.until(/Turn \{/, () => {});
}

function desktop(home, ...words) {
  return execFileSync(process.env.CRATERS, words, { env: { CRATERS_HOME: home }, cwd: home, encoding: "utf8" });
}

for (const way of ["reloaded", "closed"]) {
  visit(`a shot in the air is still in the air when its tab is ${way}`, async ({ player, site, context }) => {
    await player.open(site.address + TWO_PEOPLE);
    await walk(player, "ArrowRight");
    await player.until(/Shot \{/, () => player.page.keyboard.down("Space"));
    if (way === "closed") {
      await player.page.close({ runBeforeUnload: true });
      player = await Player.inNewTab(context);
    }
    const [turn, tick] = await continueMatch(player, site);
    assert.ok(turn === 0 && tick > 90, `turn ${turn}, tick ${tick}`);
    await player.waitFor(/Turn \{ worm: WormId\(16\)/);
    assert.equal(player.count(/Shot \{|TimeUp/), 0);
  });
}

visit("with no locks, two tabs that go on with one match each keep their own", async ({ player, site, context }) => {
  await context.addInitScript(() => Reflect.deleteProperty(Navigator.prototype, "locks"));
  await player.open(site.address + TWO_PEOPLE);
  await walk(player, "ArrowRight");
  const second = await Player.inNewTab(context);
  await continueMatch(second, site);
  await walk(second, "ArrowLeft");
  await skipTurn(second);
  await skipTurn(second);
  await player.page.getByText("Play here").click();
  await second.waitToRead("another tab");
  await player.settle();
  await player.until(/overlay: None/, () => player.press("Escape"));
  await skipTurn(player);
  await player.settle();
  const home = await mkdtemp(join(tmpdir(), "craters-"));
  const results = [];
  for (const [path, bytes] of Object.entries(await player.storedBytes())) {
    if (!path.endsWith(".craters")) continue;
    await writeFile(join(home, "match"), Uint8Array.from(bytes));
    const { verified, turns } = JSON.parse(desktop(home, "replay", "match", "--json"));
    results.push([turns, verified]);
  }
  await rm(home, { recursive: true });
  assert.deepEqual(results.sort(), [[1, true], [2, true]]);
});

visit("a desktop's backup is restored here, and this one's there", async ({ player, site }) => {
  const [old, fresh] = await Promise.all([0, 1].map(() => mkdtemp(join(tmpdir(), "craters-"))));
  await writeFile(join(old, "progress.json"), await readFile(join(import.meta.dirname, "../fixtures/progress/v1.json")));
  desktop(old, "backup", "old.craters-backup");
  await player.open(site.address);
  await player.waitFor(/screen: Menu/);
  await player.settle();
  await player.until(/overlay: Settings/, () => player.press("ArrowUp", "Enter"));
  await player.settle();
  await player.press("ArrowUp", "ArrowUp");
  const [picker] = await Promise.all([player.page.waitForEvent("filechooser"), player.press("Enter")]);
  await picker.setFiles(join(old, "old.craters-backup"));
  await player.waitFor(/toast: Restored/);
  await player.settle();
  const [download] = await Promise.all([player.page.waitForEvent("download"), player.press("ArrowUp", "Enter")]);
  desktop(fresh, "restore", await download.path());
  assert.equal(desktop(fresh, "missions"), desktop(old, "missions"));
  assert.match(desktop(fresh, "missions"), /★★★/);
  await Promise.all([old, fresh].map((home) => rm(home, { recursive: true })));
});
