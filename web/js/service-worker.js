// Keeps one whole release for offline use. Assets are named by content, so a page that is still
// open on an older release goes on finding its own.

const scope = /** @type {any} */ (self);
// Projects on one host share their caches, so ours carry the name of the game and its path.
const PREFIX = `liars-dice:${new URL(scope.registration.scope).pathname}:`;
const CACHE = PREFIX + liarsRelease.name;
const SECOND_ASKING_MS = 2000;

const ours = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

/** @param {RequestInfo} request */
async function kept(request) {
  for (const cacheName of [CACHE, ...(await ours())]) {
    const response = await caches.match(request, { cacheName, ignoreSearch: true, ignoreVary: true });
    if (response) return response;
  }
  return undefined;
}

/** @param {string} path */
async function obtain(path) {
  const fixed = path.startsWith("assets/");
  const options = { integrity: liarsRelease.files[path], cache: /** @type {RequestCache} */ (fixed ? "default" : "reload") };
  const response = (fixed && (await kept(path))) || (await fetch(path, options));
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  // A copy, because a response that was redirected cannot answer a navigation.
  const headers = { "Content-Type": response.headers.get("Content-Type") ?? "" };
  return { path, response: new Response(await response.blob(), { headers }) };
}

/** Fetches what the cache lacks, and keeps all of that or none. Any page on the origin can empty it. */
async function fill() {
  const paths = Object.keys(liarsRelease.files);
  const held = await Promise.all(paths.map((path) => caches.match(path, { cacheName: CACHE })));
  const files = await Promise.all(paths.filter((_, i) => !held[i]).map(obtain));
  const cache = await caches.open(CACHE);
  await Promise.all(files.map(({ path, response }) => cache.put(path, response)));
}

/** Drop other releases, once the only page that is open has started on this one. @param {string[]} paths */
async function tidy(paths) {
  const pages = await scope.clients.matchAll({ includeUncontrolled: true });
  const open = pages.filter((/** @type {any} */ page) => page.url.startsWith(scope.registration.scope));
  const { installing, waiting } = scope.registration;
  if (open.length > 1 || installing || waiting || !paths.every((path) => path in liarsRelease.files)) return;
  await Promise.all((await ours()).filter((name) => name !== CACHE).map((name) => caches.delete(name)));
}

/** A page has started, and names its assets. @param {MessageEvent} message */
async function check({ data, ports }) {
  const whole = await fill().then(() => true, () => false);
  if (whole) await tidy(data);
  ports[0]?.postMessage(whole);
}

/** Chromium puts the handover off for 30 s if a page fetches at that very moment, so it is asked for twice. */
function takeOver() {
  setTimeout(() => scope.skipWaiting(), SECOND_ASKING_MS);
  return scope.skipWaiting();
}

scope.addEventListener("install", (/** @type {any} */ event) => event.waitUntil(fill().then(takeOver)));
scope.addEventListener("activate", (/** @type {any} */ event) => event.waitUntil(scope.clients.claim()));
scope.addEventListener("message", (/** @type {any} */ event) => event.waitUntil(check(event)));
scope.addEventListener("fetch", (/** @type {any} */ event) => {
  const { request } = event;
  const address = request.url.split(/[?#]/)[0];
  if (request.method !== "GET" || !address.startsWith(scope.registration.scope)) return;
  const wanted = address === scope.registration.scope ? "index.html" : address;
  event.respondWith(kept(wanted).then((response) => response ?? fetch(request)));
});
