// Downloads the game and starts it. The sounds follow once it shows.

import { download, forget, keepForOffline } from "./cache.js";
import init from "./game.js";
import "./input.js";
import { tell } from "./news.js";
import { readKeptMods } from "./storage.js";
import { gameIsShown } from "./tab.js";

const AT_ONCE = 3;

function hasWebGl2() {
  const context = document.createElement("canvas").getContext("webgl2");
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return Boolean(context);
}

/** The file is gzipped already, since a plain host would send it as it is. It is compiled as it comes. */
async function compile() {
  let received = 0;
  const counter = new TransformStream({
    transform(chunk, out) {
      received += chunk.length;
      curtain.progress(received / release.programSize);
      out.enqueue(chunk);
    },
    flush: () => performance.mark("downloaded"),
  });
  const { body } = await download("game.bin");
  const unpacked = body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
  const headers = { "Content-Type": "application/wasm" };
  return WebAssembly.compileStreaming(new Response(unpacked, { headers }));
}

/** The game plays without any that does not come. */
async function downloadSounds() {
  const waiting = [...release.sounds];
  const work = async () => {
    for (let path; (path = waiting.shift()); ) {
      try {
        const bytes = await (await download(path)).arrayBuffer();
        tell("downloaded", path, new Uint8Array(bytes));
      } catch (error) {
        console.warn(`${path} will not be heard: ${error}`);
      }
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, work));
}

async function start() {
  const isSimulation = new URLSearchParams(location.search).has("bot");
  if (!globalThis.WebAssembly || !globalThis.DecompressionStream) return curtain.fail("too-old");
  if (!isSimulation && !hasWebGl2()) return curtain.fail("no-webgl");
  let program;
  try {
    [program] = await Promise.all([compile(), readKeptMods()]);
  } catch (error) {
    await forget("game.bin");
    return curtain.fail(error instanceof WebAssembly.CompileError ? "too-old" : "no-download", error);
  }
  await init({ module_or_path: program });
  await gameIsShown;
  await downloadSounds();
  await keepForOffline();
}

/** Running out of stack or of memory is no panic, and shows only here. An extension's errors are not the game's. */
function onUncaught(error) {
  if (String(error?.stack).includes("wasm")) curtain.fail("crashed", error);
}

addEventListener("error", (event) => onUncaught(event.error));
addEventListener("unhandledrejection", (event) => onUncaught(event.reason));
start().catch((error) => curtain.fail("crashed", error));
