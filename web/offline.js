// The service worker, which keeps one release for play with no network.
// `scripts/web` fills in each word between @ signs.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** Another folder of the same server may hold the game too. */
const FAMILY = `noughts-and-craters ${worker.registration.scope} `;
const CACHE = `${FAMILY}@RELEASE@`;
const PAGE = "index.html";
const FILES = "@FILES@".split(" ");
/** In milliseconds. After that, a poor connection counts as none. */
const PATIENCE = 4000;

worker.addEventListener("install", (event) => event.waitUntil(keepRelease()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOtherReleases()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));

/** Whole or not at all. Only the page keeps its name from one release to the next, so only it can be stale. */
async function keepRelease() {
  const cache = await caches.open(CACHE);
  await cache.addAll([new Request(PAGE, { cache: "reload" }), ...FILES]);
  await worker.skipWaiting();
}

async function dropOtherReleases() {
  const others = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  /** @param {RequestInfo} file */
  const kept = (file) => caches.match(file, { cacheName: CACHE });
  const name = request.url.slice(worker.registration.scope.length).split(/[?#]/)[0];
  if (name !== "" && name !== PAGE) return (await kept(request)) ?? fetch(request);
  const timeUp = new Promise((done) => setTimeout(done, PATIENCE));
  const newest = await Promise.race([fetch(PAGE, { cache: "no-cache" }).catch(() => undefined), timeUp]);
  const page = newest instanceof Response && newest.ok ? newest : await kept(PAGE);
  // A copy, since a browser refuses a page that some server redirected from `index.html`.
  return page ? new Response(page.body, page) : Response.error();
}
