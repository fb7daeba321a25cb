// A browser lets sound start only at a press. The mixer opens its context outside one, and this wakes it.

let context;
let hasBeenPressed = false;

if (globalThis.AudioContext) {
  globalThis.AudioContext = class extends AudioContext {
    constructor(options) {
      super(options);
      context = this;
    }
  };
}

export const mayPlaySound = () => navigator.userActivation?.hasBeenActive ?? hasBeenPressed;

function follow() {
  const isHeard = !document.hidden && !curtain.hasFailed;
  // It refuses once the mixer has closed it.
  (isHeard ? context?.resume() : context?.suspend())?.catch(() => {});
}

for (const kind of ["pointerup", "keydown"]) {
  addEventListener(kind, () => {
    hasBeenPressed = true;
    follow();
  });
}
addEventListener("visibilitychange", follow);
addEventListener("game-stopped", follow);
