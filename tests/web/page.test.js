// What the page does round the game: offline, new releases, tabs, storage and failures.

import assert from "node:assert/strict";
import { cp, mkdtemp, readdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Player } from "./player.js";
import { visit } from "./visit.js";

const cacheNames = (player) => player.page.evaluate(() => caches.keys());

async function keptForOffline(player) {
  await player.page.evaluate(() => navigator.serviceWorker.ready);
  await player.page.waitForFunction(() => navigator.serviceWorker.controller);
}

/** It leaves an unfinished game to be stored. */
async function makeAMove(player, way = "ArrowRight") {
  await player.settle();
  await player.until(/position:/, () => player.press(way, "Enter"));
  await player.settle();
}

visit("after one visit it can be installed, and plays with the server gone", async ({ player, site }) => {
  await player.open(site.address);
  await keptForOffline(player);
  const { installabilityErrors } = await player.devtools.send("Page.getInstallabilityErrors");
  assert.deepEqual(installabilityErrors.filter((it) => it.errorId !== "in-incognito"), []);
  site.close();
  await player.devtools.send("Network.clearBrowserCache");
  await player.open(`${site.address}?puzzle=12`);
  await player.waitFor(/screen: TicTacToe /);
});

visit("a new release replaces the old one", async ({ player, site }) => {
  await player.open(site.address);
  await keptForOffline(player);
  const next = await mkdtemp(join(tmpdir(), "craters-"));
  await cp(site.root, next, { recursive: true });
  const release = (await readdir(next)).find((name) => /^\d+$/.test(name));
  await rename(join(next, release), join(next, "next"));
  for (const file of ["index.html", "offline.js"].map((name) => join(next, name))) {
    await writeFile(file, (await readFile(file, "utf8")).replaceAll(release, "next"));
  }
  site.root = next;
  await player.reload();
  assert.ok(site.requests.some((path) => path.endsWith("/next/craters_bg.wasm.xz")));
  for (let tries = 0; tries < 60 && !(await cacheNames(player)).every((name) => name.endsWith(" next")); tries++) {
    await player.settle();
  }
  assert.deepEqual(await cacheNames(player), [`noughts-and-craters ${site.address} next`]);
  await rm(next, { recursive: true });
});

for (const next of ["<h1>Another site</h1>", undefined]) {
  visit(`once the game has gone from its address, ${next ? "what is served next" : "the 404"} is shown`, async ({ player, site }) => {
    await player.open(site.address);
    await keptForOffline(player);
    site.root = await mkdtemp(join(tmpdir(), "craters-"));
    if (next) await writeFile(join(site.root, "index.html"), next);
    const answer = await player.page.goto(site.address).catch(() => undefined);
    assert.equal(answer?.ok() ?? false, Boolean(next));
    if (next) {
      await player.waitToRead("Another site");
      assert.deepEqual(await player.page.evaluate(() => navigator.serviceWorker.getRegistrations()), []);
    }
    await rm(site.root, { recursive: true });
  });
}

visit("with no full screen, as on an iPhone, and a sound that throws, play goes on", async ({ player, site }) => {
  await player.page.addInitScript(() => {
    Reflect.deleteProperty(Element.prototype, "requestFullscreen");
    AudioBufferSourceNode.prototype.start = () => assert.fail();
  });
  await player.open(site.address);
  await player.waitFor(/screen: Menu/);
  await player.settle();
  await player.until(/overlay: Settings/, () => player.press("ArrowUp", "Enter"));
  await player.settle();
  await player.press("ArrowDown", "ArrowDown", "ArrowDown", "ArrowRight");
  await player.waitFor(/toast: This browser has no full screen/);
  await player.waitFor(/toast: The browser refused something/);
  await player.until(/overlay: None/, () => player.press("Escape"));
});

visit("after a failed read at the start, nothing is overwritten and what was played joins it", async ({ player, site }) => {
  await player.open(`${site.address}?variant=cube&second=human`);
  await makeAMove(player);
  await player.page.addInitScript(() => {
    const getAll = IDBObjectStore.prototype.getAll;
    IDBObjectStore.prototype.getAll = function () {
      if (!globalThis.isMended) throw new DOMException("lost", "UnknownError");
      return getAll.call(this);
    };
  });
  await player.open(`${site.address}?variant=classic&second=human`);
  await player.waitFor(/toast: Your play is not being saved/);
  await makeAMove(player);
  await player.page.evaluate(() => (globalThis.isMended = true));
  const games = async () => (await player.storedFiles())["tictactoe-games.json"];
  for (let tries = 0; tries < 20 && !/classic/.test(await games()); tries++) await player.settle();
  assert.match(await games(), /cube[^]*classic/);
});

visit("two tabs take turns, and each keeps what the other stored", async ({ player, site, context }) => {
  const second = await Player.inNewTab(context);
  await player.open(`${site.address}?variant=classic&second=human`);
  await second.open(`${site.address}?variant=cube&second=human`);
  await player.waitToRead("another tab");
  await makeAMove(second);
  await player.page.getByText("Play here").click();
  await second.waitToRead("another tab");
  await player.settle();
  await player.until(/overlay: None/, () => player.press("Escape"));
  await makeAMove(player);
  const [, games] = Object.entries(await player.storedFiles()).find(([path]) => path.endsWith("games.json"));
  assert.match(games, /classic/);
  assert.match(games, /cube/);
});

visit("with storage forbidden, play goes on with a notice", async ({ player, site }) => {
  await player.page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("denied", "SecurityError");
    };
  });
  await player.open(`${site.address}?variant=classic`);
  await player.waitFor(/toast: Your play is not being saved/);
  await makeAMove(player);
});

visit("with storage full, play goes on with a notice", async ({ player, site }) => {
  await player.devtools.send("Storage.overrideQuotaForOrigin", { origin: new URL(site.address).origin, quotaSize: 1 });
  await player.open(`${site.address}?variant=classic&second=human`);
  await makeAMove(player);
  await player.waitFor(/toast: Your play is not being saved/);
  await makeAMove(player, "ArrowUp");
});

visit("without WebGL2 the page says so", async ({ player, site }) => {
  await player.page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await player.page.goto(site.address);
  await player.waitToRead("It needs WebGL2");
});

visit("after a lost context the page says so", async ({ player, site }) => {
  await player.open(`${site.address}?variant=classic`);
  await player.page.evaluate(() => game.getContext("webgl2").getExtension("WEBGL_lose_context").loseContext());
  await player.waitToRead("The picture was lost");
});
