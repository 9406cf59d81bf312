// The page's store by itself, with no game, under a browser whose IndexedDB fails.

import assert from "node:assert/strict";
import { readdir } from "node:fs/promises";
import { BUILT_SITE } from "./site.js";
import { visit } from "./visit.js";

const release = (await readdir(BUILT_SITE)).find((name) => /^\d+$/.test(name));

/** In the page: `files` is the store, `text` reads a file, and call number `failAt` of IndexedDB throws. */
async function openStore(page, site, failAt) {
  await page.goto(`${site.address}manifest.json`);
  await page.evaluate(async ([address, failAt]) => {
    globalThis.calls = 0;
    const methods = [[IDBFactory, "open"], [IDBDatabase, "transaction"]];
    methods.push(...["get", "getAll", "getAllKeys", "put", "delete"].map((name) => [IDBObjectStore, name]));
    for (const [{ prototype }, name] of methods) {
      const usual = prototype[name];
      prototype[name] = function (...given) {
        if (failAt === "always" ? !globalThis.isMended : calls++ === failAt) throw new DOMException("lost", "UnknownError");
        if (this instanceof IDBDatabase) globalThis.connection = this;
        return usual.apply(this, given);
      };
    }
    globalThis.files = await import(address);
    globalThis.text = (path) => files.readFile(path) && new TextDecoder().decode(files.readFile(path));
    globalThis.add = (path, words) => files.writeFile(path, files.readFile(path)?.length ?? 0, new TextEncoder().encode(words));
    await files.refresh();
  }, [`${site.address}${release}/files.js`, failAt]);
}

const add = (page, path, words) => page.evaluate(([path, words]) => (add(path, words), files.saved()), [path, words]);

visit("whichever one call of IndexedDB fails, nothing that was stored or played is lost", async ({ player, site }) => {
  let [expected, failAt] = ["", 0];
  for (let calls = Infinity; failAt < calls; failAt++) {
    await openStore(player.page, site, failAt);
    await add(player.page, "progress", `${failAt},`);
    await add(player.page, "replay", `${failAt},`);
    calls = await player.page.evaluate(() => calls);
    expected += `${failAt},`;
    await openStore(player.page, site);
    assert.deepEqual(await player.storedFiles(), { progress: expected, replay: expected });
  }
  assert.ok(failAt > 10);
});

visit("a store that cannot be read is not taken for an empty one, and is read once it can be", async ({ player, site }) => {
  await openStore(player.page, site);
  await add(player.page, "progress", "stars");
  await openStore(player.page, site, "always");
  assert.equal(await player.page.evaluate(() => files.areFilesKnown()), false);
  await player.page.evaluate(() => (globalThis.isMended = true));
  await player.page.waitForFunction(() => text("progress") === "stars");
});

visit("a connection that has died is opened again, and the store asks to be kept", async ({ player, site }) => {
  await player.page.addInitScript(() => (StorageManager.prototype.persist = async () => (globalThis.hasAsked = true)));
  await openStore(player.page, site);
  await player.page.evaluate(() => connection.close());
  await add(player.page, "progress", "stars");
  assert.deepEqual(await player.storedFiles(), { progress: "stars" });
  assert.equal(await player.page.evaluate(() => globalThis.hasAsked), true);
});

visit("a tab that writes what another has changed overwrites nothing", async ({ player, site, context }) => {
  const second = await context.newPage();
  await Promise.all([openStore(player.page, site), openStore(second, site)]);
  await add(second, "progress", "first");
  await add(player.page, "progress", "second");
  const stored = await player.storedFiles();
  assert.deepEqual(Object.values(stored), ["first", "second"]);
  assert.match(Object.keys(stored)[1], /^progress\.unmerged-/);
});

visit("what a closing tab could not give IndexedDB is stored by the next", async ({ player, site }) => {
  await openStore(player.page, site);
  await add(player.page, "replay", "turn 1,");
  await player.page.evaluate(() => {
    IDBDatabase.prototype.transaction = IDBFactory.prototype.open = () => assert.fail();
    files.writeFileOnParting("replay", 7, new TextEncoder().encode("begun"));
    files.part();
  });
  await openStore(player.page, site);
  assert.deepEqual(await player.storedFiles(), { replay: "turn 1,begun" });
});
