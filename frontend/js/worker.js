// Runs the page's own wasm off the main thread. The first message brings it; the rest are jobs.

/**
 * @typedef {{
 *   default: (options: { module_or_path: WebAssembly.Module }) => Promise<unknown>,
 *   answer: (request: Uint8Array) => Uint8Array | undefined,
 * }} Engine
 */

/** @type {Promise<Engine> | undefined} */
let engine;

/** @param {[string, WebAssembly.Module]} parts */
async function load([glue, module]) {
  /** @type {unknown} */
  const loaded = await import(glue);
  const bundle = /** @type {Engine} */ (loaded);
  await bundle.default({ module_or_path: module });
  return bundle;
}

/** @param {MessageEvent<Uint8Array | [string, WebAssembly.Module]>} message */
async function receive({ data }) {
  if (data instanceof Uint8Array) postMessage((await engine)?.answer(data));
  else await (engine = load(data));
}

addEventListener("message", (/** @type {Parameters<typeof receive>[0]} */ message) => {
  // Any answer but bytes tells the page to do the job itself.
  receive(message).catch(() => {
    postMessage(undefined);
  });
});
