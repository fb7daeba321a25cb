// All that the game calls. `src/browser/tab.rs` says what each does.

import { tell } from "./news.js";

export { acceptFiles, download, pickFiles } from "./files.js";
export { nextNews } from "./news.js";
export { mayPlaySound } from "./sound.js";
export { item, keepMod, nextKeptMod, setItem } from "./storage.js";

const canvas = document.getElementById("game");

export const address = () => location.href.split(/[?#]/)[0];
export const query = () => location.search.slice(1);
export const later = (wake) => setTimeout(() => curtain.hasFailed || wake());
export const isTouchScreen = () => matchMedia("(pointer: coarse)").matches;

export function onHiding(save) {
  const hide = () => {
    // After a crash, the run in memory may be what caused it.
    if (!curtain.hasFailed) save();
    tell("hidden");
  };
  addEventListener("visibilitychange", () => document.hidden && hide());
  addEventListener("pagehide", hide);
  // As index.html has it, for the request to turn the phone.
  matchMedia("(pointer: coarse) and (orientation: portrait) and (max-width: 600px)").onchange = hide;
  canvas.addEventListener("webglcontextlost", () => {
    hide();
    tell("context-lost");
    curtain.fail("context-lost");
  });
}

/** A frame of another site may not write to the clipboard. The player still can. */
export function copyText(text) {
  (async () => navigator.clipboard.writeText(text))().catch(() => prompt(curtain.text("copy"), text));
}

/** A page may read the clipboard only while the player pastes. The game asks in the frame after that. */
let pasted;
addEventListener("paste", (event) => {
  pasted = event.clipboardData.getData("text");
  requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(() => (pasted = undefined))));
});

export const pasteText = () => pasted ?? prompt(curtain.text("paste")) ?? "";

const tellOfScreen = () => tell(document.fullscreenElement ? "fullscreen" : "windowed");
addEventListener("fullscreenchange", tellOfScreen);

export function setFullscreen(isOn) {
  const change = async () => (isOn ? document.documentElement.requestFullscreen() : document.exitFullscreen());
  change().catch(tellOfScreen);
}

let announceShown;
export const gameIsShown = new Promise((resolve) => (announceShown = resolve));

export function showGame() {
  performance.mark("shown");
  curtain.raise();
  canvas.focus();
  announceShown();
}

export function showReport(json) {
  console.log(json);
  curtain.report(json);
}

export function showRefusal(reason) {
  console.warn(reason);
  curtain.fail("refused", reason);
}

export function showCrash(report) {
  console.error(new Error(report));
  curtain.fail("crashed", report);
}
