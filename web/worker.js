// The service worker: it answers from the cache, so that the game starts at once and offline.
//
// Each release has a folder and a cache of its own, and only index.html says which is played. A worker
// takes over once it has every file of its release, so two releases are never mixed.

const release = {{manifest}};
const home = new URL(".", location).href;
const folder = `${home}${release.name}/`;

async function install() {
  const page = await fetch(`${home}index.html`, { cache: "reload" });
  const html = await page.text();
  if (!html.includes(release.name)) throw new Error("the host is between two releases");
  const cache = await caches.open(folder);
  for (const path of release.files) {
    if (!(await cache.match(folder + path))) await cache.add(folder + path);
  }
  await cache.put(home, new Response(html, { headers: { "Content-Type": "text/html" } }));
}

/** The release before this one stays, since an open tab may still be loading it. */
async function activate() {
  const isOlder = (name) => name !== folder && new URL("..", name).href === home;
  const names = (await caches.keys()).filter((name) => name.startsWith(home) && isOlder(name));
  await Promise.all(names.slice(0, -1).map((name) => caches.delete(name)));
  await clients.claim();
}

async function answer(request) {
  const isPage = [home, `${home}index.html`].includes(request.url.split(/[?#]/)[0]);
  const kept = isPage ? caches.match(home, { cacheName: folder }) : caches.match(request);
  return (await kept) ?? fetch(request);
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
// Only a page that has loaded asks. One that is still loading would lose its scripts in the change.
addEventListener("message", () => skipWaiting());
addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
