// Divides the keys and the mouse between the game and the browser.

const canvas = document.getElementById("game");

/** Reload, full screen and the developer's tools. The game never hears these. */
const OF_BROWSER = ["F5", "F11", "F12"];

function divideKey(event) {
  if (OF_BROWSER.includes(event.code)) {
    event.stopPropagation();
  } else if (event.target === canvas && !isShortcut(event)) {
    event.preventDefault();
  }
}

/** The right Ctrl key is a second player's dash, so with it S and D only walk. Pasting needs its default. */
function isShortcut(event) {
  const isPaste = event.code === "KeyV" || event.code === "Insert";
  return event.metaKey || (event.ctrlKey && !isRightCtrlDown) || (isPaste && (event.ctrlKey || event.shiftKey));
}

let isRightCtrlDown = false;
for (const kind of ["keydown", "keyup"]) {
  addEventListener(
    kind,
    (event) => {
      isRightCtrlDown = event.code === "ControlRight" ? kind === "keydown" : isRightCtrlDown && event.ctrlKey;
      divideKey(event);
    },
    { capture: true },
  );
}

// `mousedown` is the middle button's scrolling, and `mouseup` the side buttons' Back and Forward.
for (const kind of ["contextmenu", "wheel", "mousedown", "mouseup", "touchmove"]) {
  canvas.addEventListener(kind, (event) => event.preventDefault(), { passive: false });
}
canvas.addEventListener("pointerdown", () => canvas.focus());
