// The stored files are in `localStorage`, a letter for each byte, because only that can still be written
// while a tab closes. Mods are too large for it, and are in IndexedDB.

import { tell } from "./news.js";

/** With no path in it, since some hosts give each release another. */
const NAME = "fists-of-fire";
/** As many as a function may safely be given. */
const ARGUMENTS = 8192;
/** In milliseconds. Some browsers never answer a request for a database. */
const PATIENCE = 10_000;

export function item(name) {
  try {
    const letters = localStorage.getItem(`${NAME}/${name}`);
    return letters === null ? undefined : bytesOf(letters);
  } catch {
    return undefined;
  }
}

export function setItem(name, bytes) {
  try {
    if (bytes) localStorage.setItem(`${NAME}/${name}`, lettersOf(bytes));
    else localStorage.removeItem(`${NAME}/${name}`);
    return true;
  } catch {
    return false;
  }
}

addEventListener("storage", (event) => event.key?.startsWith(NAME) && tell("stored-elsewhere"));

function bytesOf(letters) {
  return new Uint8Array(letters.length).map((_, index) => letters.charCodeAt(index));
}

function lettersOf(bytes) {
  let letters = "";
  for (let start = 0; start < bytes.length; start += ARGUMENTS) {
    letters += String.fromCharCode.apply(null, bytes.subarray(start, start + ARGUMENTS));
  }
  return letters;
}

const database = new Promise((resolve, reject) => {
  const request = indexedDB.open(NAME);
  request.onupgradeneeded = () => request.result.createObjectStore("mods", { keyPath: "text" });
  request.onsuccess = () => resolve(request.result);
  request.onerror = reject;
  setTimeout(reject, PATIENCE);
}).catch(() => undefined);

async function withMods(mode, ask) {
  const transaction = (await database).transaction("mods", mode);
  const request = ask(transaction.objectStore("mods"));
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = reject;
  });
}

let keptMods = [];

export async function readKeptMods() {
  keptMods = await withMods("readonly", (mods) => mods.getAll()).catch(() => []);
}

export const nextKeptMod = () => keptMods.pop();

export function keepMod(name, bytes) {
  // `bytes` is a view of the game's memory, and holds only during this call.
  const record = bytes && { text: name, bytes: bytes.slice() };
  // A mod is loaded before this is called. One that has crashed the game would do so at every visit.
  const change = (mods) => (record && !curtain.hasFailed ? mods.put(record) : mods.delete(name));
  withMods("readwrite", change).catch(() => tell("no-storage"));
}
