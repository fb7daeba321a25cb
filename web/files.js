// Files that the player brings, or takes away.

import { tell } from "./news.js";

/** In bytes. */
let largest = 0;

async function receive(files) {
  for (const file of [...files]) {
    // A folder cannot be read. As an empty file, it gets the game's own refusal.
    const read = async () => new Uint8Array(await file.arrayBuffer().catch(() => 0));
    tell("file", file.name, file.size <= largest ? await read() : undefined);
  }
}

export function acceptFiles(most) {
  largest = most;
  addEventListener("drop", (event) => receive(event.dataTransfer.files));
}

// Or the browser would leave the game, to show the file.
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => event.preventDefault());

const picker = Object.assign(document.createElement("input"), { type: "file", multiple: true });
picker.onchange = () => {
  receive(picker.files);
  picker.value = "";
};

export const pickFiles = () => picker.click();

export function download(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
