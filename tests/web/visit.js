// What every test begins with: a browser that has never seen the site.

import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, launch, Player } from "./player.js";
import { serve } from "./site.js";

/** `play` gets a player at an empty tab. No test may raise an error in the page, or ask anything of another host. */
export function visit(name, play, device = DESKTOP, startSite = serve) {
  test(name, async (t) => {
    const [site, browser] = await Promise.all([startSite(), launch()]);
    t.after(() => browser.close().finally(site.close));
    const context = await browser.newContext({ ...device, permissions: ["clipboard-read", "clipboard-write", "notifications"] });
    const asked = [];
    context.on("request", (request) => asked.push(request.url()));
    const player = await Player.inNewTab(context);
    await play({ player, site, context });
    assert.deepEqual(player.errors, []);
    assert.deepEqual(asked.filter((url) => !url.replace("blob:", "").startsWith(new URL(site.address).origin)), []);
  });
}
