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
  bundle.hydrate();
  // Starting the wasm and hydrating are separate tasks, so that neither holds up input for long.
  await /** @type {{ scheduler?: { yield?: () => Promise<void> } }} */ (window).scheduler?.yield?.();
  for (const island of document.querySelectorAll("leptos-island")) {
    bundle[island.getAttribute("data-component") ?? ""]?.(island);
  }
}

boot().catch((/** @type {unknown} */ error) => {
  document.querySelector("#load-failure")?.removeAttribute("hidden");
  throw error;
});
