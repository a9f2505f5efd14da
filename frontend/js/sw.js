// The service worker. It keeps one build's pages and files as a set, so that the site works with
// no server, in the languages that have been visited.
// The server puts `BUILD` in front of this script: a new build is thus a new worker.

/** How long a page may take before its kept copy is shown. */
const PATIENCE_MS = 3000;
/** The site's path on its host, with no slash at its end. */
const BASE = location.pathname.replace(/\/sw\.js$/, "");
/** Every app on a host has its caches in the one list, and one may be another copy of this site. */
const CACHE_PREFIX = BASE ? `pencilmark:${BASE}:` : "pencilmark-";
const CACHE = CACHE_PREFIX + BUILD.id;
/** In a replaced build's cache: the ids of the windows that were open when it was replaced. */
const READERS = `${BASE}/readers`;
/** The picture reader is kept only for those who have used it. */
const READER_FILES = BUILD.files.filter(isPartOfReader);
/** An app that was installed with a share target may have left a picture here, and may post another. */
const SHARED_PICTURES = "shared-picture";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

worker.addEventListener("install", (event) => {
  // No release with a share target could stand under a path.
  if (!BASE) event.waitUntil(caches.delete(SHARED_PICTURES));
  // Taking over at once disturbs no open page, because its own build's files stay.
  event.waitUntil(keepBuild().then(() => worker.skipWaiting()));
});

worker.addEventListener("activate", (event) => {
  event.waitUntil(retireOtherBuilds().then(() => worker.clients.claim()));
});

worker.addEventListener("message", (event) => {
  // If either fails, the next picture or page asks again.
  if (event.data === "keep-reader") event.waitUntil(keepReader().catch(() => undefined));
  if (event.data === "keep-language" && event.source instanceof Client) {
    event.waitUntil(keepLanguage(languageOf(new URL(event.source.url).pathname)).catch(() => undefined));
  }
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  // No route takes a body, so none leaves the device.
  if (request.method === "POST" && origin === location.origin) {
    event.respondWith(Response.redirect(`${BASE}/solver?photo`, 303));
    return;
  }
  if (request.method !== "GET" || origin !== location.origin || pathname.startsWith(`${BASE}/api/`)) {
    return;
  }
  if (request.mode === "navigate") {
    event.respondWith(navigate(request, pageAt(pathname)));
    event.waitUntil(dropUnreadBuilds());
  } else if (pathname.startsWith(`${BASE}/pkg/`)) {
    // The path names its build, so any cache that has it is right.
    event.respondWith(caches.match(pathname).then((file) => file ?? fetch(request)));
  } else if (BUILD.files.includes(pathname) || languageOf(pathname).files.includes(pathname)) {
    event.respondWith(kept(pathname).then((file) => file ?? fetch(request)));
  }
});

/**
 * `/sudoku`, `/sudoku/` and `/sudoku/index.html` are one page.
 * @param {string} path
 */
function pageAt(path) {
  return path.replace(/\/(index\.html)?$/, "") || "/";
}

/** @param {string} path */
function languageOf(path) {
  return BUILD.languages.filter(({ root }) => `${path}/`.startsWith(`${root}/`)).at(-1) ?? BUILD.languages[0];
}

/** Stores the whole build, or fails and stores none of it. The browser tries again later. */
async function keepBuild() {
  const needsReader = await hasKeptReader();
  const files = BUILD.files.filter((path) => needsReader || !isPartOfReader(path));
  const languages = await visitedLanguages();
  const copies = await Promise.all([...files.map((path) => download(path)), ...languages.flatMap(downloadLanguage)]);
  const wasKept = await caches.has(CACHE);
  const cache = await caches.open(CACHE);
  try {
    // After a rollback, this build has been retired before.
    await cache.delete(READERS);
    await Promise.all(copies.map(({ path, copy }) => cache.put(path, copy)));
  } catch (error) {
    if (!wasKept) await caches.delete(CACHE);
    throw error;
  }
}

/** Those that are open now, and those that an earlier build kept. An embed is no visit. */
async function visitedLanguages() {
  const paths = (await openWindows()).filter(({ frameType }) => frameType !== "nested").map(({ url }) => new URL(url).pathname);
  const visited = new Set(paths.map(languageOf));
  for (const cacheName of await otherBuilds()) {
    for (const language of await keptLanguages(cacheName)) visited.add(language);
  }
  return [...visited];
}

/** @param {string} cacheName */
async function keptLanguages(cacheName) {
  const copies = await Promise.all(BUILD.languages.map(({ notFound }) => caches.match(notFound, { cacheName })));
  return BUILD.languages.filter((_, index) => copies[index]);
}

/**
 * The last of them marks the language as kept.
 * @param {Edition} language
 */
function downloadLanguage({ files, pages, notFound }) {
  return [...files.map((path) => download(path)), ...pages.map((path) => downloadPage(path, 200)), downloadPage(notFound, 404)];
}

/** @param {Edition} language */
async function keepLanguage(language) {
  if (await kept(language.notFound)) return;
  const copies = await Promise.all(downloadLanguage(language));
  const cache = await caches.open(CACHE);
  for (const { path, copy } of copies) await cache.put(path, copy);
}

/** @param {string} path */
function isPartOfReader(path) {
  return /\/photo\/(worker|vision)/.test(path);
}

async function hasKeptReader() {
  for (const name of await otherBuilds()) {
    const requests = await (await caches.open(name)).keys();
    if (requests.some(({ url }) => isPartOfReader(url))) return true;
  }
  return false;
}

async function keepReader() {
  const cache = await caches.open(CACHE);
  for (const path of READER_FILES) {
    if (!(await cache.match(path))) await cache.put(path, (await download(path)).copy);
  }
}

/**
 * @param {string} path
 * @param {number} status the one that the copy is to have
 */
async function downloadPage(path, status) {
  // A server is asked to deal no puzzle into it.
  const { copy } = await download(BUILD.isStatic ? path : `${path}?offline=1`, status);
  // A static host names no build, and its caches may still have the last one's page.
  if (!(await copy.clone().text()).includes(`/pkg/${BUILD.id}/`)) throw new Error(`${path} is not of build ${BUILD.id}`);
  return { path: pageAt(path), copy };
}

/**
 * A static host may let browsers keep a page for days, and an update removes the files that it names.
 * @param {Request | string} request
 */
function fetchCurrent(request) {
  return BUILD.isStatic ? fetch(request, { cache: "no-cache" }) : fetch(request);
}

/** @param {string} path */
async function download(path, status = 200) {
  const response = await fetchCurrent(path);
  // During an update, replicas of two builds answer in turn.
  if (!response.ok || (!BUILD.isStatic && response.headers.get("x-pencilmark-build") !== BUILD.id)) {
    throw new Error(`${path} did not come from build ${BUILD.id}`);
  }
  const headers = new Headers(response.headers);
  for (const name of ["content-encoding", "content-length", "vary"]) headers.delete(name);
  // Reading the body now frees the connection for the other downloads.
  return { path, copy: new Response(await response.blob(), { status, headers }) };
}

/**
 * The server's page if it comes in time, and otherwise the kept one, whatever the query.
 * @param {Request} request
 * @param {string} path
 * @returns {Promise<Response>}
 */
async function navigate(request, path) {
  const fromServer = fetchCurrent(request).catch(() => undefined);
  const copy = await kept(path);
  /** @type {Promise<undefined>} */
  const tooSlow = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  // With no copy, only the server knows whether the page exists, so it gets all the time it needs.
  const answer = await (copy ? Promise.race([fromServer, tooSlow]) : fromServer);
  if (answer && answer.status < 500) return answer;
  return copy ?? (await kept(languageOf(path).notFound)) ?? (await inKeptLanguage(request)) ?? answer ?? Response.error();
}

/**
 * With no server, a link in a language that was never visited still opens its puzzle.
 * @param {Request} request
 */
async function inKeptLanguage(request) {
  const url = new URL(request.url);
  // The browser lists the window that was last in use first.
  const inUse = (await openWindows()).map((it) => languageOf(new URL(it.url).pathname));
  const languages = await keptLanguages(CACHE);
  const language = inUse.find((it) => languages.includes(it)) ?? languages[0];
  if (!language) return undefined;
  url.pathname = language.root + (url.pathname.slice(languageOf(url.pathname).root.length) || "/");
  return Response.redirect(url);
}

/** @param {string} path */
function kept(path) {
  return caches.match(path, { cacheName: CACHE });
}

/** An open page may yet ask for its build's files, to start a Web Worker for instance. */
async function retireOtherBuilds() {
  const readers = (await openWindows()).map(({ id }) => id).join(" ");
  for (const cacheName of await otherBuilds()) {
    const cache = await caches.open(cacheName);
    if (!(await cache.match(READERS))) await cache.put(READERS, new Response(readers));
  }
}

async function dropUnreadBuilds() {
  const open = (await openWindows()).map(({ id }) => id);
  for (const cacheName of await otherBuilds()) {
    // A build that is still being installed has no list.
    const list = await caches.match(READERS, { cacheName });
    const readers = (await list?.text())?.split(" ");
    if (readers?.every((id) => !open.includes(id))) await caches.delete(cacheName);
  }
}

async function otherBuilds() {
  const isOurs = (/** @type {string} */ name) => name.replace(/[\da-f]{12}$/, "") === CACHE_PREFIX;
  return (await caches.keys()).filter((name) => isOurs(name) && name !== CACHE);
}

async function openWindows() {
  const windows = await worker.clients.matchAll({ includeUncontrolled: true });
  return windows.filter(({ url }) => url.startsWith(worker.registration.scope));
}
