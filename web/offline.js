// The service worker, which keeps one release for play with no network.
// `scripts/web` fills in each word between @ signs.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** Another folder of the same server may hold the game too. */
const FAMILY = `noughts-and-craters ${worker.registration.scope} `;
const CACHE = `${FAMILY}@RELEASE@`;
const PAGE = "index.html";
const MARK_OF_THE_GAME = "data-download-bytes";
const FILES = "@FILES@".split(" ");
/** In milliseconds. After that, a poor connection counts as none. */
const PATIENCE = 4000;

worker.addEventListener("install", (event) => event.waitUntil(keepRelease()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOtherReleases()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(worker.clients.matchAll({ type: "window" }).then(([tab]) => tab?.focus()));
});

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

/** What is kept stands in only for a server that does not answer, or has a fault.
 * @param {Request} request */
async function answer(request) {
  /** @param {RequestInfo} file */
  const kept = (file) => caches.match(file, { cacheName: CACHE });
  const name = request.url.slice(worker.registration.scope.length).split(/[?#]/)[0];
  const isPage = name === "" || name === PAGE;
  const copy = await kept(isPage ? PAGE : request);
  if (!copy) return fetch(request);
  if (name.startsWith("@RELEASE@/")) return copy;
  const timeUp = new Promise((done) => setTimeout(done, PATIENCE));
  const asked = fetch(request.url, { cache: "no-cache", redirect: request.redirect });
  const newest = await Promise.race([(isPage ? asked.then(leaveIfGone) : asked).catch(() => undefined), timeUp]);
  // A new response, since a browser refuses a page that some server redirected from `index.html`.
  return newest instanceof Response && newest.status < 500 ? newest : new Response(copy.body, copy);
}

/** Something else may be served at this address now. The player's files stay. @param {Response} page */
async function leaveIfGone(page) {
  const isAnAnswer = page.type !== "opaqueredirect" && page.status < 500;
  if (isAnAnswer && !(await page.clone().text()).includes(MARK_OF_THE_GAME)) {
    await Promise.all([worker.registration.unregister(), caches.delete(CACHE)]);
  }
  return page;
}
