// A match plays out in a browser exactly as it does on a desktop.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtemp, readdir, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { visit } from "./visit.js";

const MAPS = ["hills", "islands", "caverns", "arches", "towers", "tunnels"];
const MATCHES_A_MAP = 17;

/** One JSON object a line, from the desktop's binary. */
function craters(...words) {
  const output = execFileSync(process.env.CRATERS, [...words, "--json"].map(String), { encoding: "utf8" });
  return output.trim().split("\n").map((line) => JSON.parse(line));
}

/** Loads the game and starts nothing. Returns a way to call what it exports. */
async function load(player, site) {
  const release = (await readdir(site.root)).find((name) => /^\d+$/.test(name));
  await player.page.route("**/main.js", (route) => route.abort());
  await player.page.goto(site.address);
  const game = await player.page.evaluateHandle(async (folder) => {
    const [game, { downloadGame }] = await Promise.all([import(`${folder}/craters.js`), import(`${folder}/download.js`)]);
    await game.default({ module_or_path: await downloadGame() });
    return game;
  }, site.address + release);
  return (name, argument) => game.evaluate((game, [name, argument]) => game[name](argument), [name, argument]);
}

visit("over 100 desktop matches, which use the whole arsenal, verify", async ({ player, site }) => {
  const [call, folder, used] = [await load(player, site), await mkdtemp(join(tmpdir(), "craters-")), new Set()];
  for (const [index, map] of MAPS.entries()) {
    const trace = join(folder, map);
    const terms = `--scheme unlimited --league --ai veteran,soldier,master --worms 3 --jobs 2 --map ${map}`.split(" ");
    const seeds = ["--seed", index * MATCHES_A_MAP, "--matches", MATCHES_A_MAP];
    for (const { seed, hash } of craters("simulate", ...terms, ...seeds, "--record", folder, "--trace", trace)) {
      assert.equal(await call("verify", [...(await readFile(join(folder, `${seed}.craters`)))]), hash, `seed ${seed}`);
    }
    for (const [, name] of (await readFile(trace, "utf8")).matchAll(/"(?:weapon|tool)":"(\w+)"/g)) used.add(name);
  }
  await rm(folder, { recursive: true });
  const arsenal = craters("weapons", "--scheme", "unlimited").flat().map((weapon) => weapon.name);
  assert.deepEqual(arsenal.filter((name) => !used.has(name)), []);
});

visit("a seed gives the same AI match", async ({ player, site }) => {
  const call = await load(player, site);
  for (const [seed, map] of MAPS.entries()) {
    const [{ hash }] = craters("simulate", ...`--seed ${seed} --map ${map} --teams 3 --worms 2 --league`.split(" "));
    assert.equal(await call("simulate", `?royale&seed=${seed}&map=${map}&teams=3&worms=2&league`), hash, map);
  }
});
