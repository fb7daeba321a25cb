// What the game is yet to hear of. It asks once a frame; `src/browser/bindings.rs` has the kinds.

const waiting = [];

export function tell(kind, text = "", bytes = undefined) {
  waiting.push({ kind, text, bytes });
}

export const nextNews = () => waiting.shift();
