// Downloads the release's files, and keeps them for the next visit. `worker.js` serves them from there.

import { tell } from "./news.js";

const folder = new URL(".", import.meta.url);

/** There is none over plain HTTP, or where the player has turned storage off. */
const cache = (async () => caches.open(folder.href))().catch(() => undefined);
const beingKept = [];

export async function download(path) {
  const address = new URL(path, folder);
  const kept = await (await cache)?.match(address).catch(() => undefined);
  if (kept) return kept;
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${path}: ${response.status} ${response.statusText}`);
  beingKept.push((await cache)?.put(address, response.clone()).catch(() => {}));
  return response;
}

/** If this fails, the next visit only takes longer. */
export async function keepForOffline() {
  await Promise.all(beingKept);
  try {
    const registration = await navigator.serviceWorker.register("worker.js");
    const invite = () => registration.waiting?.postMessage("take over");
    registration.onupdatefound = () => registration.installing?.addEventListener("statechange", invite);
    registration.onupdatefound();
    invite();
    if (registration.active && navigator.onLine) await registration.update();
  } catch (error) {
    console.info(`the game is not kept or renewed for playing offline: ${error}`);
  }
}

/** A new worker may also have taken over while this page was loading. Then it serves another page. */
async function watchForNewRelease() {
  if (!navigator.serviceWorker.controller) return;
  const name = folder.pathname.split("/").at(-2);
  await new Promise((isReady) => {
    navigator.serviceWorker.oncontrollerchange = isReady;
    const compare = async (page) => page.ok && !(await page.text()).includes(name) && isReady();
    fetch("index.html").then(compare, () => {});
  });
  tell("new-release");
}

// With no worker, each visit gets the latest release.
watchForNewRelease().catch(() => {});

/** What came with no error may still be cut short, or be a host's own page. */
export async function forget(path) {
  await Promise.all(beingKept);
  await (await cache)?.delete(new URL(path, folder)).catch(() => {});
}
