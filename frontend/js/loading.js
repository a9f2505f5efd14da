// What a page does when its code is late, lost or broken, and once it has all come.

const { dataset } = document.documentElement;
/** The site's path on its host, with no slash at its end. */
const BASE = dataset.base ?? "";
const FAILURES = /** @type {const} */ (["load", "update", "wasm", "crash"]);

/** @param {typeof FAILURES[number]} [failure] the one notice to show */
export function report(failure) {
  for (const name of FAILURES) document.querySelector(`#${name}-failure`)?.toggleAttribute("hidden", name !== failure);
  if (failure) delete dataset.waiting;
}

export function withdrawLoadFailure() {
  if (!("crashed" in dataset)) report();
}

async function currentBuild() {
  if (!("static" in dataset)) return (await fetch(`${BASE}/healthz`)).headers.get("x-pencilmark-build");
  const answer = await fetch(`${BASE}/build.txt`, { cache: "no-store" });
  return /^[\da-f]+$/.exec(await answer.text())?.[0];
}

/** The id of the build that the server has now, if that has replaced this page's. */
export async function laterBuild() {
  const build = await currentBuild().catch(() => undefined);
  return build && !import.meta.url.includes(`/${build}/`) ? build : undefined;
}

/** Says that a part has not loaded. Try again ends the wait, and so does anything else that the player does. */
export async function untilRetried() {
  const waiting = new AbortController();
  const retried = new Promise((resolve) => {
    for (const name of ["click", "keydown", "online"]) addEventListener(name, resolve, { signal: waiting.signal });
  });
  if (document.querySelector("#update-failure[hidden]")) report("load");
  void laterBuild().then((build) => {
    if (build && !waiting.signal.aborted) report("update");
  });
  await retried;
  waiting.abort();
}

/** @returns {Promise<unknown>} */
export function whenIdle() {
  return new Promise((resolve) => {
    if ("requestIdleCallback" in window) requestIdleCallback(resolve, { timeout: 500 });
    else setTimeout(resolve);
  });
}

/** The worker stores a language's page for unknown paths last. */
function isLanguageKept() {
  const root = dataset.language ? `${BASE}/${dataset.language}` : BASE;
  return caches.match(root + ("static" in dataset ? "/404.html" : "/404"));
}

/** It fetches the whole site in this page's language, so it waits until the page has what it needs. */
export function keepForOffline() {
  if ("embed" in dataset || !("serviceWorker" in navigator)) return;
  const { serviceWorker } = navigator;
  void whenIdle().then(async () => {
    await serviceWorker.register(`${BASE}/sw.js`);
    const { active } = await serviceWorker.ready;
    // In Chromium, an event that reaches a worker as it is being replaced holds up the update.
    if (!(await isLanguageKept())) active?.postMessage("keep-language");
  }).catch(() => undefined);
}
