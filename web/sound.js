// A browser lets sound start only at a press. The mixer opens its context outside one, and this wakes it.

let context;
let hasBeenPressed = false;
let hasGamepad = false;

if (globalThis.AudioContext) {
  globalThis.AudioContext = class extends AudioContext {
    constructor(options) {
      super(options);
      context = this;
    }
  };
}

/** A gamepad's press sends the page no event, but some browsers count it. */
export const mayPlaySound = () => hasBeenPressed || (hasGamepad && Boolean(navigator.userActivation?.hasBeenActive));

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
addEventListener("gamepadconnected", () => (hasGamepad = true));
addEventListener("visibilitychange", follow);
addEventListener("game-stopped", follow);
