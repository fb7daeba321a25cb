// The built game, played in Chromium. `scripts/web-test` runs it.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";

import { strToU8, unzipSync, zipSync } from "fflate";

import { BUILT, desktop, host, launch, PICTURES, Tab, until } from "./harness.js";

/** At half the size that the menus are laid out for, which a machine with no GPU can draw. */
const DESK = { viewport: { width: 640, height: 360 }, permissions: ["clipboard-read", "clipboard-write"] };
const PHONE = { viewport: { width: 844, height: 390 }, hasTouch: true, isMobile: true };

const modOf = (data) =>
  zipSync({ "pack.toml": strToU8("name = '<img src=x onerror=alert(1)>'\nformat = 2"), "data/a.toml": strToU8(data) });
/** With it, the first kill brings cards, and the next cards are far off. */
const EAGER = modOf("growth = { first_level = 1, step = 200 }\nhero.mage = { health = 5000, magnet = 20 }");
const FRAIL = modOf("hero.mage.health = 1");

let browser;
before(async () => (browser = await launch()));
after(() => browser.close());

/** Each has a host and a browser's storage of its own, and fails on any error that it has not taken. */
function visit(name, options, play) {
  test(name, async () => {
    const [site, context, tabs] = [await host(), await browser.newContext(options), []];
    const open = async (query = "", from = site.address) => {
      tabs.push(await Tab.open(context, from + query, [site.address, from]));
      return tabs.at(-1);
    };
    try {
      await play(open, site, context);
      assert.deepEqual(tabs.flatMap((tab) => tab.errors), []);
    } finally {
      await context.close();
      site.close();
    }
  });
}

async function atTitle(open, mod) {
  const tab = await open();
  await tab.shows("Title");
  if (mod) {
    await tab.drop("mod.zip", mod);
    await tab.logs("reloaded");
  }
  return tab;
}

async function startRun(tab) {
  await tab.press("Enter");
  await tab.shows("NewRun");
  await tab.press("Enter");
  await tab.shows("Running");
}

async function continueRun(tab) {
  await tab.page.reload();
  await tab.shows("Title");
  await tab.press("Enter");
  await tab.shows("Paused");
}

/** The desktop's report on the run that the browser has stored. */
async function reportOn(tab) {
  const file = join(PICTURES, "run.save");
  writeFileSync(file, await tab.stored("run.save"));
  return JSON.parse(desktop("simulate", "--resume", file, "--seconds", "0", "--json"));
}

const placeOfHero = async (tab) => (await tab.savedRun()).state.heroes[0].body.at;
const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

visit("a mod is picked, a run is played with it, and both outlast a reload", DESK, async (open, site) => {
  const tab = await atTitle(open);
  await tab.look("title");
  const picking = tab.page.waitForEvent("filechooser");
  assert.ok(!tab.log.join().includes("with sound"), "nothing has been pressed");
  await tab.press("ArrowDown", "ArrowDown", "ArrowDown", "Enter");
  await tab.shows("Mods");
  await until("sound", () => tab.log.join().includes("playing with sound"));
  await tab.press("Enter");
  await (await picking).setFiles({ name: "eager.zip", mimeType: "application/zip", buffer: Buffer.from(EAGER) });
  await tab.logs("reloaded");
  await tab.look("mods");
  await tab.press("Backspace");

  await startRun(tab);
  const start = await placeOfHero(tab);
  await tab.page.keyboard.down("KeyW");
  await tab.frames(15);
  await tab.page.keyboard.up("KeyW");
  await tab.page.mouse.down();
  let turn = 0;
  await until("cards", async () => {
    await tab.page.mouse.move(320 + 90 * Math.cos(turn), 180 + 90 * Math.sin(turn++));
    return tab.log.join().includes("scene: LevelUp");
  });
  await tab.page.mouse.up();
  await tab.shows("LevelUp");
  await tab.frames(30);
  await tab.look("cards");
  await tab.press("Digit1");
  await tab.shows("Running");
  await tab.frames(40);
  await tab.look("fight");

  await continueRun(tab);
  const report = await reportOn(tab);
  assert.ok(report.level >= 2 && report.tiles_burned > 0, JSON.stringify(report));
  assert.ok(distance(await placeOfHero(tab), start) > 0.5);
  assert.deepEqual((await tab.savedRun()).summary.occasion.mods, ["eager.zip"]);
  assert.ok(site.requests.some((path) => path.endsWith("music-title.ogg")));
  assert.equal(await tab.page.locator("img").count(), 0, "a mod's name is text");
});

visit("sound comes out after the first press", DESK, async (open, site, context) => {
  await context.addInitScript(() => {
    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function (...when) {
      const peak = Math.max(...this.buffer.getChannelData(0));
      if (this.context.state === "running") globalThis.peak = Math.max(globalThis.peak ?? 0, peak);
      start.apply(this, when);
    };
  });
  const tab = await atTitle(open);
  const [shown, firstSound] = await tab.page.evaluate(async () => {
    const sounds = () => performance.getEntriesByType("resource").filter((it) => it.name.endsWith(".ogg"));
    while (!sounds().length) await new Promise(requestAnimationFrame);
    return [performance.getEntriesByName("shown")[0].startTime, sounds()[0].startTime];
  });
  assert.ok(firstSound >= shown, "the title does not wait for sounds");
  await tab.click(600, 300);
  await until("music", () => tab.page.evaluate(() => globalThis.peak > 0.05));
});

visit("the canvas follows the window, and the game's keys do not reach the page", DESK, async (open) => {
  const tab = await atTitle(open);
  const devtools = await tab.page.context().newCDPSession(tab.page);
  for (const [width, height] of [[500, 400], [700, 300]]) {
    await devtools.send("Emulation.setDeviceMetricsOverride", { width, height, deviceScaleFactor: 1, mobile: false });
    const size = () => tab.page.evaluate(() => `${game.width} ${game.height} ${document.body.scrollHeight}`);
    await until(`${width} × ${height}`, async () => (await size()) === `${width} ${height} ${height}`);
  }
  await tab.page.evaluate(() => {
    globalThis.passed = [];
    for (const kind of ["keydown", "wheel", "contextmenu"]) {
      addEventListener(kind, (event) => setTimeout(() => event.defaultPrevented || passed.push(event.code ?? kind)), true);
    }
  });
  await tab.page.mouse.click(600, 100, { button: "right" });
  await tab.page.mouse.wheel(0, 100);
  await tab.press("Tab", "KeyF");
  await until("full screen", () => tab.page.evaluate(() => document.fullscreenElement !== null));
  await tab.press("KeyF", "Space", "Control+KeyL");
  await until("a window", () => tab.page.evaluate(() => document.fullscreenElement === null));
  assert.deepEqual(await tab.page.evaluate(() => passed), ["ControlLeft", "KeyL"]);
});

visit("a link waits for a key, asks before it replaces a run, and is copied at the end", DESK, async (open, site) => {
  await (await atTitle(open, FRAIL)).page.close();
  const query = "?seed=%3Cb%3E+%26+co&hero=mage&climate=glacier&depth=2";
  const tab = await open(query);
  await tab.shows("Running");
  await tab.frames(60);
  await tab.look("link");
  assert.equal(await tab.stored("run.save"), undefined);
  await tab.press("KeyZ");
  await tab.frames(10);
  await tab.page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true, configurable: true });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
    delete document.hidden;
  });
  await tab.shows("Paused");
  const { summary } = await tab.savedRun();
  assert.ok(summary.seed === "<b> & co" && summary.ticks > 0);

  await tab.page.goto(`${site.address}?seed=other`);
  await tab.shows("Invitation");
  await tab.frames(30);
  await tab.look("invitation");
  await tab.press("Enter");
  await tab.shows("Paused");
  assert.equal((await tab.savedRun()).summary.seed, "<b> & co");
  await tab.press("KeyP");
  await tab.shows("Results");
  await tab.frames(30);
  await tab.look("results");
  await tab.press("ArrowRight", "ArrowRight", "Enter");
  await until("the link", async () => (await tab.page.evaluate(() => navigator.clipboard.readText())) === site.address + query);

  await tab.page.goto(`${site.address}?hero=%3Cimg+src%3Dx%3E`);
  await tab.logs("This link cannot be played");
  await tab.page.goto(`${site.address}?bot=%3Cimg+src%3Dx%3E`);
  assert.match(await tab.message(), /there is no bot `<img src=x>`/);
});

visit("a second tab learns what the first has stored", DESK, async (open) => {
  const [idle, playing] = [await atTitle(open), await atTitle(open)];
  await startRun(playing);
  const { summary } = await playing.savedRun();
  await playing.page.close();
  await idle.frames(5);
  await idle.press("Enter");
  await idle.shows("Paused");
  assert.equal((await idle.savedRun()).summary.occasion.id, summary.occasion.id);
});

visit("a run moves from the desktop to the browser and back", DESK, async (open) => {
  const tab = await atTitle(open);
  const file = join(PICTURES, "desktop.save");
  const there = JSON.parse(desktop("simulate", "--seed", "ember", "--seconds", "30", "--save", file, "--json"));
  await tab.drop("run.save", readFileSync(file));
  await tab.logs("run.save is imported");
  await tab.press("ArrowUp", "ArrowUp", "ArrowUp", "Enter");
  await tab.shows("Options");
  await tab.press("ArrowLeft", "Enter");
  const [download] = await Promise.all([tab.page.waitForEvent("download"), tab.press("ArrowDown", "Enter")]);
  await tab.look("export");
  const files = unzipSync(readFileSync(await download.path()));
  assert.match(Buffer.from(files["settings.toml"]).toString(), /version = 2/);
  writeFileSync(file, files["run.save"]);
  assert.equal(JSON.parse(desktop("simulate", "--resume", file, "--seconds", "0", "--json")).checksum, there.checksum);
});

visit("a gamepad starts a run and walks, and a second one joins", DESK, async (open, site, context) => {
  await context.addInitScript(() => {
    const padOf = (index) => {
      const buttons = Array.from({ length: 17 }, () => ({ pressed: false, touched: false, value: 0 }));
      return { index, id: "Pad", mapping: "standard", connected: true, timestamp: 0, axes: [0, 0, 0, 0], buttons };
    };
    globalThis.pads = [0, 1].map(padOf);
    navigator.getGamepads = () => structuredClone(pads);
  });
  const tab = await atTitle(open);
  const push = async (pad, button) => {
    for (const value of [1, 0]) {
      const set = ([pad, button, value]) => (pads[pad].buttons[button] = { pressed: value > 0, touched: true, value });
      await tab.page.evaluate(set, [pad, button, value]);
      await tab.frames(4);
    }
  };
  await push(0, 0);
  await tab.shows("NewRun");
  await push(1, 0);
  await tab.shows("Party");
  await tab.look("party");
  await push(0, 0);
  await tab.shows("Running");
  const start = await placeOfHero(tab);
  for (const tilt of [0.3, 1, 0]) {
    await tab.page.evaluate((tilt) => (pads[0].axes[0] = tilt), tilt);
    await tab.frames(10);
  }
  await push(0, 9);
  await tab.shows("Paused");
  assert.deepEqual((await tab.savedRun()).summary.seating, ["gamepad", "gamepad"]);
  assert.ok(distance(await placeOfHero(tab), start) > 0.5);
});

visit("a phone plays by touch alone", PHONE, async (open) => {
  const tab = await atTitle(open, EAGER);
  await tab.look("phone-title");
  await tab.tap(188, 240);
  await tab.shows("NewRun");
  await tab.fingers("Start", [420, 260]);
  await tab.fingers("Move", [420, 100]);
  await tab.fingers("End");
  await tab.look("phone-new-run");
  await tab.tap(200, 365);
  await tab.shows("Running");

  const start = await placeOfHero(tab);
  await tab.fingers("Start", [150, 280]);
  await tab.fingers("Move", [150, 230]);
  await tab.fingers("Start", [150, 230], [765, 310]);
  await tab.frames(6);
  await tab.look("phone-fight");
  await tab.fingers("End");
  await tab.shows("LevelUp");
  await tab.frames(30);
  await tab.look("phone-cards");
  await tab.tap(422, 180);
  await tab.shows("Running");
  await tab.tap(678, 30);
  await tab.shows("Paused");
  await tab.look("phone-pause");
  assert.ok(distance(await placeOfHero(tab), start) > 2);
  assert.ok((await reportOn(tab)).kills > 0, "the hero aims and casts unasked");
});

visit("each climate and a large horde give the desktop's report, checksum and all", DESK, async (open) => {
  const climates = ["meadow", "glacier", "marsh", "volcano"].map((climate) => ({ climate, depth: "1", seconds: "300" }));
  // A horde of thousands is ticked in another way, and on a desktop by several threads.
  for (const run of [...climates, { seed: "s6", mode: "legion", seconds: "220" }]) {
    const flags = { seed: "ember", bot: "expert", ...run };
    const tab = await open(`?${new URLSearchParams(flags)}`);
    const asFlags = Object.entries(flags).flatMap(([name, value]) => [`--${name}`, value]);
    assert.equal(await tab.logs('"checksum"'), desktop("simulate", ...asFlags, "--json"));
    await tab.page.close();
  }
});

visit("a second visit needs no host, and a new release replaces the old one whole", DESK, async (open, site) => {
  const tab = await atTitle(open);
  await until("the worker", () => tab.page.evaluate(() => navigator.serviceWorker.controller !== null));
  assert.equal(site.requests.filter((path) => path.endsWith("game.bin")).length, 1);
  const folder = () => tab.page.evaluate(() => document.querySelector("script[src]").getAttribute("src").split("/")[0]);
  const NEWS = "A new release is ready";
  const [old, next] = [await folder(), "0123456789ab"];
  const reload = async () => {
    await tab.page.reload();
    await tab.shows("Title");
  };

  site.isDown = true;
  await reload();
  await tab.look("offline");
  assert.ok(!tab.log.join().includes(NEWS));

  // The host has only the new release, and at first not all of that.
  let isWhole = false;
  site.isDown = false;
  site.rename = (path) => (path.startsWith(old) ? "gone" : path.replace(next, old));
  site.edit = (path, bytes) => {
    if (!path.includes("/")) return bytes?.toString().replaceAll(old, next);
    return isWhole || !path.endsWith("sea.ogg") ? bytes : undefined;
  };
  await reload();
  await until("the try", () => site.requests.includes(`${next}/sounds/sea.ogg`));
  isWhole = true;
  await reload();
  assert.equal(await folder(), old);
  await until("the notice", () => tab.log.join().includes(NEWS));
  site.isDown = true;
  await reload();
  assert.equal(await folder(), next);

  // As when the new release takes over, asked by another tab, while the old one's page is loading.
  site.isDown = false;
  const { edit } = site;
  site.edit = (path, bytes) => (path === "overtaken.html" ? readFileSync(join(BUILT, "index.html")) : edit(path, bytes));
  await (await open("overtaken.html")).logs(NEWS);
});

visit("it plays in a frame of another site, and offers a code that it may not copy", DESK, async (open, site) => {
  const frame = `<iframe src="${site.address}?seed=a" style="position: fixed; inset: 0; border: 0" width=640 height=360>`;
  site.edit = (path, bytes) => (path === "outer.html" ? `<link rel=icon href="data:,">${frame}</iframe>` : bytes);
  const outer = await open("outer.html", site.address.replace("127.0.0.1", "localhost"));
  await outer.logs("scene: Running");
  await outer.frames(10);
  await outer.click(320, 100);
  await outer.frames(20);
  await outer.look("frame");
  await outer.press("KeyP");
  await outer.logs("scene: Paused");
  let offered;
  outer.page.on("dialog", (dialog) => dialog.dismiss((offered = dialog.defaultValue())));
  await outer.press("ArrowDown", "ArrowDown", "ArrowDown", "Enter");
  assert.equal(await until("the code", () => offered), "fof/mage/meadow/0/a");
  outer.errors = outer.errors.filter((error) => !error.includes("Permissions policy violation"));
});

visit("with storage forbidden there is one warning, and the game goes on", DESK, async (open, site, context) => {
  await context.addInitScript(() => {
    const get = () => {
      throw new DOMException("Access is denied", "SecurityError");
    };
    for (const name of ["localStorage", "indexedDB", "caches"]) Object.defineProperty(globalThis, name, { get });
  });
  const tab = await atTitle(open, EAGER);
  await startRun(tab);
  await tab.press("KeyP");
  await tab.shows("Paused");
  assert.equal(tab.log.filter((line) => line.includes("cannot keep your progress")).length, 1);
});

visit("each failure gets a plain message, and the saved run survives", DESK, async (open, site, context) => {
  await context.addInitScript(() => {
    // With no worker, a visit downloads all that the cache lacks.
    delete Object.getPrototypeOf(navigator).serviceWorker;
    if (location.search === "?no-webgl") HTMLCanvasElement.prototype.getContext = () => null;
  });
  const tab = await atTitle(open);
  await startRun(tab);
  await tab.frames(40);
  await tab.page.evaluate(() => game.getContext("webgl2").getExtension("WEBGL_lose_context").loseContext());
  assert.match(await tab.message(), /taken the graphics card away/);
  assert.ok((await tab.savedRun()).summary.ticks > 0);

  await continueRun(tab);
  await tab.page.evaluate(() => (WebGL2RenderingContext.prototype.createTexture = () => null));
  await tab.page.setViewportSize({ width: 700, height: 400 });
  assert.match(await tab.message(), /has crashed[^]*panicked at/);
  await tab.look("crash");

  await tab.page.goto(`${site.address}?no-webgl`);
  assert.match(await tab.message(), /needs WebGL2/);
  await tab.page.evaluate(async () => caches.delete((await caches.keys())[0]));
  for (const [file, kept] of [["game.bin", 1_000_000], ["game.bin", 0], ["tab.js", 0]]) {
    site.edit = (path, bytes) => (path.endsWith(file) ? kept && bytes.subarray(0, kept) : bytes) || undefined;
    await tab.page.goto(site.address);
    assert.match(await tab.message(), /could not be downloaded/);
  }

  site.edit = (_, bytes) => bytes;
  tab.errors.length = 0;
  await continueRun(tab);
});
