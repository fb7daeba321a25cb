// A plain host for the built game, and Chromium to visit it with.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, rmSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { inflateRawSync } from "node:zlib";

import { decodeMulti } from "@msgpack/msgpack";
import { chromium } from "playwright-core";
import { PNG } from "pngjs";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const BUILT = join(ROOT, "target/web");
export const PICTURES = join(ROOT, "target/web-test");
const SUBFOLDER = "/games/fists%20of%20fire/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".svg": "image/svg+xml" };
/** In milliseconds. Without a GPU, a frame can take a good part of a second. */
const PATIENCE = Number(process.env.PATIENCE ?? 90_000);

rmSync(PICTURES, { recursive: true, force: true });
mkdirSync(PICTURES);

export function desktop(...flags) {
  return execFileSync(resolve(ROOT, process.env.DESKTOP_GAME), flags, { encoding: "utf8" }).trim();
}

/** It sends no header but the type. `rename` may change the file that is read, and `edit` the answer. */
export async function host() {
  const site = { requests: [], isDown: false, rename: (path) => path, edit: (_, bytes) => bytes };
  const server = createServer(async (request, response) => {
    if (site.isDown) return request.destroy();
    const asked = new URL(request.url, "http://localhost").pathname;
    const path = asked.slice(SUBFOLDER.length) || "index.html";
    site.requests.push(path);
    const file = await readFile(join(BUILT, site.rename(path))).catch(() => undefined);
    const bytes = asked.startsWith(SUBFOLDER) ? await site.edit(path, file) : undefined;
    response.writeHead(bytes ? 200 : 404, { "Content-Type": TYPES[extname(path)] ?? "application/octet-stream" });
    response.end(bytes);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  site.address = `http://127.0.0.1:${server.address().port}${SUBFOLDER}`;
  site.close = () => server.close().closeAllConnections();
  return site;
}

export function launch() {
  const name = process.env.CHROMIUM ?? "chromium";
  return chromium.launch({
    executablePath: execFileSync("which", [name], { encoding: "utf8" }).trim(),
    // Given a display that is not there, it would have no WebGL.
    env: { ...process.env, DISPLAY: undefined },
    args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"],
  });
}

export async function until(what, holds) {
  for (const began = Date.now(); Date.now() - began < PATIENCE; await sleep(100)) {
    const result = await holds();
    if (result) return result;
  }
  assert.fail(`this never came: ${what}`);
}

/** One tab. It notes the game's log, all errors, and any request to another site. */
export class Tab {
  log = [];
  errors = [];
  #read = 0;

  static async open(context, address, own = [address]) {
    const tab = new Tab();
    const page = (tab.page = await context.newPage());
    page.setDefaultTimeout(PATIENCE);
    page.on("console", (message) => {
      tab.log.push(message.text());
      const isError = message.type() === "error" || message.text().startsWith("%cERROR");
      if (isError) tab.errors.push(`${message.text()} (${message.location().url})`);
    });
    page.on("pageerror", (error) => tab.errors.push(String(error.stack)));
    page.on("request", (request) => {
      const isOwn = own.some((it) => new URL(it).origin === new URL(request.url()).origin);
      if (!isOwn) tab.errors.push(`a request to ${request.url()}`);
    });
    await page.goto(address);
    return tab;
  }

  /** Waits for a line of the log, after the last that was waited for, and then for the menus to follow it. */
  async logs(words) {
    const find = () => this.log.findIndex((line, index) => index >= this.#read && line.includes(words)) + 1;
    this.#read = await until(words, find).catch(() => assert.fail(`no "${words}" in\n${this.log.join("\n")}`));
    await this.frames(3);
    return this.log[this.#read - 1];
  }

  async shows(scene) {
    await this.logs(`scene: ${scene}`);
    await this.page.locator("#curtain").waitFor({ state: "hidden" });
    await this.frames(3);
  }

  frames(count) {
    return this.page.frames().at(-1).evaluate(async (count) => {
      while (count--) await new Promise(requestAnimationFrame);
    }, count);
  }

  async press(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.frames(3);
    }
  }

  async click(x, y) {
    await this.page.mouse.move(x, y);
    await this.frames(2);
    await this.page.mouse.down();
    await this.frames(2);
    await this.page.mouse.up();
    await this.frames(2);
  }

  /** Sets where the fingers are now, each as [x, y]. With none, all are lifted. */
  async fingers(type, ...places) {
    this.devtools ??= await this.page.context().newCDPSession(this.page);
    const touchPoints = places.map(([x, y], id) => ({ x, y, id }));
    await this.devtools.send("Input.dispatchTouchEvent", { type: `touch${type}`, touchPoints });
    await this.frames(2);
  }

  async tap(x, y) {
    await this.fingers("Start", [x, y]);
    await this.fingers("End");
    await this.frames(2);
  }

  async drop(name, bytes) {
    await this.page.evaluate(
      ([name, bytes]) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
        document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
      },
      [name, [...bytes]],
    );
  }

  /** Keeps a screenshot, and fails if that is blank. */
  async look(name) {
    const { data } = PNG.sync.read(await this.page.screenshot({ path: join(PICTURES, `${name}.png`) }));
    const colours = new Set(new Uint32Array(new Uint8Array(data).buffer));
    assert.ok(colours.size > 1000, `${name} has only ${colours.size} colours`);
  }

  async stored(name) {
    const letters = await this.page.evaluate((name) => localStorage.getItem(`fists-of-fire/${name}`), name);
    return letters === null ? undefined : Buffer.from(letters, "latin1");
  }

  /** `docs/formats.md` has the layout. */
  async savedRun() {
    const [summary, state] = decodeMulti(inflateRawSync((await this.stored("run.save")).subarray(30)), { mapKeyConverter: String });
    return { summary, state };
  }

  /** What the page says in the game's place. */
  async message() {
    await this.page.locator("#reload").waitFor();
    return this.page.locator("#curtain").innerText();
  }
}
