// Does a job with its wasm: in the worker, or in the page where no worker can start.

/**
 * @typedef {{ bundle: string, language: string, request?: Uint8Array }} Job With no request, it only loads.
 * @typedef {Uint8Array | "unavailable" | "crashed"} Reply
 * @typedef {{ default: () => Promise<unknown>, speak: (words: Uint8Array) => void, answer: (request: Uint8Array) => Uint8Array }} Bundle
 */

/** Those that are ready. @type {Map<string, Bundle>} */
const bundles = new Map();

/** @param {Job} job */
async function load({ bundle: name, language }) {
  /** @type {unknown} */
  const loaded = await import(new URL(`${name}.js`, import.meta.url).href);
  const bundle = /** @type {Bundle} */ (loaded);
  const [words] = await Promise.all([fetch(new URL(`words/${language}/${name}.bin`, import.meta.url)), bundle.default()]);
  if (!words.ok) return undefined;
  bundle.speak(new Uint8Array(await words.arrayBuffer()));
  bundles.set(name, bundle);
  return bundle;
}

/**
 * @param {Job} job
 * @returns {Promise<Reply>}
 */
export async function perform(job) {
  const { bundle: name, request } = job;
  const bundle = bundles.get(name) ?? await load(job).catch(() => undefined);
  if (!bundle) return "unavailable";
  try {
    return request ? bundle.answer(request) : new Uint8Array();
  } catch {
    return "crashed";
  }
}
