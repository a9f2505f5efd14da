// Loads the page's wasm, hydrates its islands, and says so if that fails or the wasm traps.

import { keepForOffline } from "./site.js";

/**
 * @typedef {{
 *   default: (options: { module_or_path: string }) => Promise<unknown>,
 *   hydrate: () => void,
 *   mount_panels: () => void,
 * } & Record<string, (island: Element) => void>} Bundle
 */

const files = /** @type {HTMLElement | null} */ (document.querySelector("script[data-glue]"))?.dataset ?? {};
const islands = document.querySelectorAll("leptos-island");

/** @param {"load" | "wasm" | "crash"} failure */
function report(failure) {
  document.querySelector(`#${failure}-failure`)?.removeAttribute("hidden");
  delete document.documentElement.dataset.waiting;
}

async function load(glue = "", wasm = "") {
  /** @type {unknown} */
  const loaded = await import(glue);
  const bundle = /** @type {Bundle} */ (loaded);
  await bundle.default({ module_or_path: wasm });
  return bundle;
}

/**
 * @param {unknown} error
 * @returns {undefined}
 */
function failedToLoad(error) {
  // Safari before 16 has WebAssembly, but refuses it under our content security policy.
  if (error instanceof WebAssembly.CompileError || error instanceof EvalError) report("wasm");
  // A fetch was cut off, perhaps only because the player is leaving the page.
  else if (error instanceof TypeError || error instanceof DOMException) report("load");
  else throw error;
}

/** A game's first briefing means that it can be played, or that it needs a puzzle from the panels. */
function loadPanelsWhenBriefed() {
  addEventListener("pencilmark-briefing", () => void loadPanels(), { once: true });
}

/**
 * @param {string} [href]
 * @returns {Promise<unknown>}
 */
function addStylesheet(href) {
  if (!href) return Promise.resolve();
  return new Promise((onload, reject) => {
    const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href, onload });
    link.onerror = () => {
      reject(new DOMException(href, "NetworkError"));
    };
    document.head.append(link);
  });
}

async function loadPanels() {
  const parts = Promise.all([load(files.panelsGlue, files.panelsWasm), addStylesheet(files.panelsStyle)]);
  const [bundle] = (await parts.catch(failedToLoad)) ?? [];
  if (!bundle) {
    loadPanelsWhenBriefed();
    return;
  }
  document.querySelector("#load-failure")?.setAttribute("hidden", "");
  bundle.mount_panels();
  keepForOffline();
}

async function boot() {
  const bundle = await load(files.glue, files.wasm);
  loadPanelsWhenBriefed();
  bundle.hydrate();
  for (const island of islands) {
    // A task of its own, so that it holds up input no longer than it must.
    await /** @type {{ scheduler?: { yield?: () => Promise<void> } }} */ (window).scheduler?.yield?.();
    bundle[island.getAttribute("data-component") ?? ""]?.(island);
  }
  if (!document.querySelector("[data-game]")) keepForOffline();
}

/** @param {unknown} error */
function stopIfTrapped(error) {
  if (!(error instanceof WebAssembly.RuntimeError)) return;
  report("crash");
  // The wasm reads this, and from then on changes no save.
  document.documentElement.dataset.crashed = "";
  for (const island of islands) island.setAttribute("inert", "");
}

if ("WebAssembly" in window) {
  addEventListener("error", ({ error }) => {
    stopIfTrapped(error);
  });
  addEventListener("unhandledrejection", ({ reason }) => {
    stopIfTrapped(reason);
  });
  boot().catch(failedToLoad);
} else {
  report("wasm");
  keepForOffline();
}
