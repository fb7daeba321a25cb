// Divides the keys and the mouse between the game and the browser.

const canvas = document.getElementById("game");

/** Reload, full screen and the developer's tools. */
const OF_BROWSER = /^F(5|11|12)$/;
/** With Ctrl or Cmd, the game hears only what it takes to edit a seed. */
const EDITS = /^(Control.*|Meta.*|Key[ACVX]|Insert|Backspace)$/;
const held = new Set();

function divideKey(event) {
  const isShortcut = event.metaKey || (event.ctrlKey && !event.altKey);
  if (OF_BROWSER.test(event.code) || (isShortcut && !EDITS.test(event.code))) {
    event.stopPropagation();
  } else if (event.target === canvas) {
    held.add(event.code);
    if (!isShortcut && event.code !== "Insert") event.preventDefault();
  }
}

/** macOS does not report a key that comes up while Cmd is down. */
function letGo(event) {
  held.delete(event.code);
  if (event.key === "Meta") held.forEach((code) => canvas.dispatchEvent(new KeyboardEvent("keyup", { code })));
}

addEventListener("keydown", divideKey, { capture: true });
addEventListener("keyup", letGo, { capture: true });

// `mousedown` is the middle button's scrolling, and `mouseup` the side buttons' Back and Forward.
for (const kind of ["contextmenu", "wheel", "mousedown", "mouseup", "touchmove"]) {
  canvas.addEventListener(kind, (event) => event.preventDefault(), { passive: false });
}
canvas.addEventListener("pointerdown", () => canvas.focus());
