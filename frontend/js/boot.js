// Loads the page's wasm and hydrates its islands.

/**
 * @typedef {{
 *   default: (options: { module_or_path: string }) => Promise<unknown>,
 *   hydrate: () => void,
 * } & Record<string, (island: Element) => void>} Bundle
 */

const { glue = "", wasm = "" } =
  /** @type {HTMLElement | null} */ (document.querySelector("script[data-glue]"))?.dataset ?? {};

async function boot() {
  /** @type {unknown} */
  const loaded = await import(glue);
  const bundle = /** @type {Bundle} */ (loaded);
  await bundle.default({ module_or_path: wasm });
  // Each step is a task of its own, so that none holds up input for long.
  const { scheduler } = /** @type {{ scheduler?: { yield?: () => Promise<void> } }} */ (window);
  await scheduler?.yield?.();
  bundle.hydrate();
  await scheduler?.yield?.();
  for (const island of document.querySelectorAll("leptos-island")) {
    bundle[island.getAttribute("data-component") ?? ""]?.(island);
  }
}

boot().catch((/** @type {unknown} */ error) => {
  document.querySelector("#load-failure")?.removeAttribute("hidden");
  throw error;
});
