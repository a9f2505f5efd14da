// Loads the program, hydrates the page's islands, and says so if that fails or the wasm traps.

import { keepForOffline, report } from "./loading.js";

/**
 * @typedef {{
 *   default: (options: { module_or_path: URL }) => Promise<unknown>,
 *   hydrate: (words: Uint8Array, part?: string) => void,
 * } & Record<string, (island: Element) => void>} Program
 */

const { part, bundle = "" } = /** @type {HTMLElement} */ (document.querySelector("script[data-bundle]")).dataset;
const islands = document.querySelectorAll("leptos-island");

async function fetchWords() {
  const answer = await fetch(bundle);
  if (!answer.ok) throw new TypeError(`${bundle} is not there`);
  return new Uint8Array(await answer.arrayBuffer());
}

async function boot() {
  /** @type {unknown} */
  const loaded = await import(new URL("pencilmark.js", import.meta.url).href);
  const program = /** @type {Program} */ (loaded);
  const [words] = await Promise.all([fetchWords(), program.default({ module_or_path: new URL("pencilmark.wasm", import.meta.url) })]);
  // A task of its own, so that it holds up input no longer than it must.
  await /** @type {{ scheduler?: { yield?: () => Promise<void> } }} */ (window).scheduler?.yield?.();
  program.hydrate(words, part);
  // A part hydrates its own islands.
  if (!part) for (const island of islands) program[island.getAttribute("data-component") ?? ""]?.(island);
}

/** @param {unknown} error */
function failedToLoad(error) {
  // Safari before 16 has WebAssembly, but refuses it under our content security policy.
  if (error instanceof WebAssembly.CompileError || error instanceof EvalError) report("wasm");
  // A fetch was cut off, perhaps only because the player is leaving the page.
  else if (error instanceof TypeError || error instanceof DOMException) offerReload();
  else throw error;
}

/** A browser remembers that a script failed to load, so only a new page can try it again. */
function offerReload() {
  document.querySelector("#load-failure button")?.setAttribute("data-reload", "");
  report("load");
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
