// A player at a tab of Chromium, who follows the game by its `debug!` lines.

import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { setTimeout as delay } from "node:timers/promises";
import { chromium } from "playwright-core";

export const DESKTOP = { viewport: { width: 900, height: 600 } };
export const PHONE = { viewport: { width: 844, height: 390 }, hasTouch: true, isMobile: true };
/** In milliseconds. Two cores with no graphics card are slow. */
const PATIENCE = 120_000;

export function launch() {
  return chromium.launch({
    executablePath: process.env.CHROMIUM ?? execSync("command -v chromium", { encoding: "utf8" }).trim(),
    args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"],
  });
}

export class Player {
  /** What the game has logged, and what it should not have. */
  log = [];
  errors = [];

  static async inNewTab(context) {
    const player = Object.assign(new Player(), { page: await context.newPage() });
    player.page.setDefaultTimeout(PATIENCE);
    player.page.on("console", (line) => player.log.push(line.text()));
    player.page.on("pageerror", (error) => player.errors.push(String(error)));
    await player.page.addInitScript(() => (globalThis.RUST_LOG = "craters=debug"));
    player.devtools = await context.newCDPSession(player.page);
    return player;
  }

  async open(address) {
    this.log = [];
    await this.page.goto(address);
    await this.waitFor(/ready for input/);
  }

  async reload() {
    await this.open(this.page.url());
  }

  count(pattern) {
    return this.log.filter((line) => pattern.test(line)).length;
  }

  async waitFor(pattern, times = 1) {
    for (const start = Date.now(); this.count(pattern) < times; await delay(50)) {
      assert.deepEqual(this.errors, []);
      assert.ok(Date.now() - start < PATIENCE, `${pattern} never came:\n${this.log.slice(-20).join("\n")}`);
    }
    return this.log.findLast((line) => pattern.test(line));
  }

  /** Does something, and waits for a new line to follow from it. */
  async until(pattern, action) {
    const before = this.count(pattern);
    await action();
    return this.waitFor(pattern, before + 1);
  }

  frames(count) {
    return this.page.evaluate(async (count) => {
      for (let frame = 0; frame < count; frame++) await new Promise(requestAnimationFrame);
    }, count);
  }

  /** Long enough for a panel to rise, and for the next press to be no second strike. */
  async settle() {
    await Promise.all([delay(600), this.frames(5)]);
  }

  async press(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.frames(3);
    }
  }

  async click([x, y]) {
    await this.settle();
    await this.page.mouse.click(x, y);
  }

  async tap([x, y]) {
    await this.settle();
    await this.page.touchscreen.tap(x, y);
  }

  /** `type` is `touchStart`, `touchMove` or `touchEnd`, and `places` are those of the fingers now down. */
  async touch(type, ...places) {
    const touchPoints = places.map(([x, y], id) => ({ x, y, id }));
    await this.devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  }

  /** As IndexedDB has them: each file's bytes, by its path. */
  storedBytes() {
    return this.page.evaluate(async () => {
      const result = (request) => new Promise((done) => (request.onsuccess = () => done(request.result)));
      const store = (await result(indexedDB.open("noughts-and-craters"))).transaction("files").objectStore("files");
      const [paths, files] = await Promise.all([result(store.getAllKeys()), result(store.getAll())]);
      return Object.fromEntries(paths.map((path, index) => [path, [...files[index].bytes]]));
    });
  }

  /** The same, as text. */
  async storedFiles() {
    const files = Object.entries(await this.storedBytes());
    return Object.fromEntries(files.map(([path, bytes]) => [path, Buffer.from(bytes).toString()]));
  }

  async waitToRead(words) {
    await this.page.getByText(words).waitFor({ state: "visible" });
  }
}
