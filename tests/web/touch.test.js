// Both games on a phone, by fingers alone.

import assert from "node:assert/strict";
import { PHONE } from "./player.js";
import { visit } from "./visit.js";

const UPRIGHT = { ...PHONE, viewport: { width: 390, height: 844 }, deviceScaleFactor: 3 };

visit("taps go from the menu to a move, on a dense screen held upright", async ({ player, site }) => {
  await player.open(site.address);
  await player.waitFor(/screen: Menu/);
  await player.until(/screen: TicTacToeSetup/, () => player.tap([195, 500]));
  await player.until(/screen: TicTacToe /, () => player.tap([195, 685]));
  assert.match(await player.until(/position:/, () => player.tap([195, 450])), /position: \.{4}x\.{4}/);
}, UPRIGHT);

visit("a key walks the worm, and a drag aims and fires", async ({ player, site }) => {
  await player.open(`${site.address}?seed=3&teams=2&scheme=classic&turn-time=120`);
  const across = (line) => Number(line.match(/position: Vec2\((.*?),/)[1]);
  const start = across(await player.waitFor(/Spawn { worm: WormId\(0\)/));
  await player.frames(40);
  await player.touch("touchStart", [160, 352]);
  await player.frames(12);
  await player.touch("touchEnd");
  // With no wait between them, since a worm that has begun to charge does not turn round.
  await Promise.all([player.touch("touchStart", [700, 170]), player.touch("touchMove", [40, 90])]);
  await player.frames(6);
  await player.touch("touchEnd");
  const shot = await player.waitFor(/Shot { worm: WormId\(0\)/);
  assert.match(shot, /velocity: Vec2\(-/);
  assert.ok(across(shot) < start - 1, `${start}: ${shot}`);
}, PHONE);

visit("a team is named with the phone's keyboard", async ({ player, site }) => {
  await player.open(site.address);
  await player.waitFor(/screen: Menu/);
  await player.until(/screen: WormsModes/, () => player.tap([170, 90]));
  await player.until(/screen: WormsSetup/, () => player.tap([170, 330]));
  await player.tap([120, 115]);
  await player.page.getByRole("textbox").fill("Wrigglers");
  await player.page.getByText("OK", { exact: true }).tap();
  await player.until(/screen: Worms /, () => player.tap([600, 340]));
  await player.settle();
  assert.match(Object.values(await player.storedFiles()).join(), /"Wrigglers"/);
}, PHONE);
