// Does a job with the engine's bundle: in the worker, or in the page where no worker can start.

/**
 * @typedef {{ glue: string, wasm: string, request?: Uint8Array }} Job With no request, it only loads.
 * @typedef {Uint8Array | "unavailable" | "crashed"} Reply
 * @typedef {{
 *   default: (options: { module_or_path: string }) => Promise<unknown>,
 *   answer: (request: Uint8Array) => Uint8Array,
 * }} Engine
 */

/** @type {Promise<Engine | undefined> | undefined} */
let loading;

/** @param {Job} job */
async function load({ glue, wasm }) {
  /** @type {unknown} */
  const loaded = await import(glue);
  const engine = /** @type {Engine} */ (loaded);
  await engine.default({ module_or_path: wasm });
  return engine;
}

/**
 * @param {Job} job
 * @returns {Promise<Reply>}
 */
export async function perform(job) {
  const engine = await (loading ??= load(job).catch(() => (loading = undefined)));
  if (!engine) return "unavailable";
  try {
    return job.request ? engine.answer(job.request) : new Uint8Array();
  } catch {
    return "crashed";
  }
}
