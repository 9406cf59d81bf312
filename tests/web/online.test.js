// A page in a room of `craters serve`, against a friend who is a command.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as delay } from "node:timers/promises";
import { DESKTOP, Player } from "./player.js";
import { BUILT_SITE } from "./site.js";
import { visit } from "./visit.js";

const READY = [650, 548];
const tile = (column, row) => [420 + 145 * column, 150 + 125 * row];

/** The server, with a way to run commands against it. All of them end with it. */
async function serveRooms() {
  const [home, children] = [await mkdtemp(join(tmpdir(), "craters-")), []];
  const run = (folder, ...words) => {
    const child = spawn(process.env.CRATERS, [...words, "--json"], { env: { CRATERS_HOME: join(home, folder) } });
    children.push(child);
    const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
    return { child, line: async () => JSON.parse((await lines.next()).value) };
  };
  const start = (listen) => run("server", "serve", "--site", BUILT_SITE, "--listen", listen);
  let server = start("127.0.0.1:0");
  const address = (await server.line()).listening;
  return {
    address,
    host: (...words) => run("friend", "host", ...words, "--server", address),
    async restart(whileDown) {
      server.child.kill("SIGKILL");
      await once(server.child, "exit");
      await whileDown();
      await (server = start(new URL(address).host)).line();
    },
    async close() {
      children.forEach((child) => child.kill("SIGKILL"));
      await rm(home, { recursive: true, maxRetries: 3 });
    },
  };
}

const inRoom = (name, play) => visit(name, play, DESKTOP, serveRooms);

async function joinAndBegin(player, friend, screen) {
  const { link } = await friend.line();
  await player.open(link);
  await player.waitFor(/link: /);
  await player.until(screen, () => player.click(READY));
  return link;
}

function setHidden(player, hidden) {
  return player.page.evaluate((hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);
}

inRoom("a board goes on after a reload, and a move made while the server is dead arrives", async ({ player, site }) => {
  const friend = site.host("tictactoe", "--variant", "numerical", "--as", "random");
  const link = await joinAndBegin(player, friend, /status: Your move/);
  assert.match(await player.page.title(), /Your turn/);
  assert.equal(player.page.url(), link);
  await player.reload();
  await player.waitFor(/status: Your move/);
  await site.restart(async () => {
    await player.waitFor(/notice: The connection is lost/);
    for (const column of [0, 1]) if (!player.count(/position: /)) await player.click(tile(column, 1)).then(() => player.settle());
  });
  await player.waitFor(/toast: You are back/);
  assert.deepEqual([await friend.line(), await friend.line(), await friend.line()].map((line) => line.turn), [1, 2, 3]);
});

inRoom("a hidden tab keeps its seat, is called to its turn, and catches up", async ({ player, site }) => {
  await player.page.addInitScript(() => {
    ServiceWorkerRegistration.prototype.showNotification = async (title) => console.log(`notified: ${title}`);
  });
  const friend = site.host("worms", "--teams", "2", "--turn-time", "120", "--as", "rookie");
  const { link } = await friend.line();
  await player.open(link);
  await player.waitFor(/link: /);
  // It is ready by now, and would play its turn at once.
  friend.child.kill("SIGSTOP");
  await player.until(/screen: Worms /, () => player.click(READY));
  await setHidden(player, true);
  await player.settle();
  friend.child.kill("SIGCONT");
  await player.waitFor(/notified: Your turn/);
  assert.match(await player.page.title(), /Your turn/);
  // Longer than the silence after which a link is taken for dead.
  await delay(10_000);
  await setHidden(player, false);
  await player.waitFor(/Turn \{ worm: WormId\(16\)/);
  assert.equal(player.count(/connection is lost|You are back/), 0);
  await player.settle();
  await player.until(/Shot \{ worm: WormId\(16\)/, () => player.press("Space"));
  assert.deepEqual([await friend.line(), await friend.line()].map((line) => line.turn), [1, 2]);
});

inRoom("a second tab takes the seat, and the first says so and can take it back", async ({ player, site, context }) => {
  const link = await joinAndBegin(player, site.host("tictactoe", "--as", "rules"), /status: Your move/);
  const second = await Player.inNewTab(context);
  await second.open(link);
  await second.waitFor(/status: Your move/);
  await player.page.getByText("Play here").click();
  await player.waitFor(/ended: Open somewhere else/);
  await player.settle();
  await player.until(/status: Your move/, () => player.press("Enter"));
});

inRoom("a page of another release reloads itself once, and then says why it cannot play", async ({ player, site }) => {
  await player.page.addInitScript(() => {
    const send = WebSocket.prototype.send;
    WebSocket.prototype.send = function (text) {
      send.call(this, text.replace(/"protocol":\d+/, '"protocol":0'));
    };
  });
  await player.open((await site.host("tictactoe", "--as", "rules").line()).link);
  await player.waitFor(/ended: Two releases have met/, 2);
  await delay(5000);
  assert.equal(player.count(/ended: /), 2);
});

inRoom("Play a friend makes a room in two presses, and leaving it clears the address", async ({ player, site }) => {
  await player.open(site.address);
  await player.waitFor(/screen: Menu/);
  await player.settle();
  await player.until(/screen: Friends/, () => player.press("ArrowDown", "ArrowDown", "Enter"));
  await player.settle();
  await player.until(/link: /, () => player.press("Enter"));
  await player.settle();
  assert.match(player.page.url(), /\?room=\w{20}$/);
  await player.until(/screen: Friends/, () => player.press("Escape"));
  await player.settle();
  assert.equal(player.page.url(), site.address);
});
