// Reads one picture with the vision bundle. The browser decodes it.

/**
 * @import { Refusal, Reply, Request, Sighting } from "./types.d.ts"
 * @typedef {{
 *   corners: Float32Array, refusal?: Refusal, straightened: Uint8Array,
 *   puzzle: string, entries: string, unsure: Uint8Array, hasCages: boolean,
 * }} GridReport
 * @typedef {{
 *   default: () => Promise<unknown>,
 *   maxBytes: () => number,
 *   check: (file: Uint8Array) => void,
 *   read: (width: number, height: number, rgba: Uint8ClampedArray, corners: number[]) => GridReport[],
 * }} Vision
 */

/** A page that was left open across a deploy asks this build's worker. See `Request.version`. */
const VERSION = 2;
/** More pixels along a side add time and no accuracy. */
const LONGEST_SIDE = 1280;

/**
 * @param {"old-browser" | "undecodable" | "unreadable" | "crashed"} code
 * @returns {Reply}
 */
function refuse(code) {
  return { refusal: JSON.stringify(code) };
}

/** @returns {Promise<Vision | Reply>} */
async function load() {
  try {
    /** @type {unknown} */
    const loaded = await import(new URL("vision.js", import.meta.url).href);
    const vision = /** @type {Vision} */ (loaded);
    await vision.default();
    return vision;
  } catch (error) {
    if (error instanceof WebAssembly.CompileError) return refuse("old-browser");
    return { failure: "unavailable" };
  }
}

/** @param {Blob} file */
async function decode(file) {
  const whole = await createImageBitmap(file).catch(() => undefined);
  if (!whole) return undefined;
  const scale = Math.min(1, LONGEST_SIDE / Math.max(whole.width, whole.height));
  const canvas = new OffscreenCanvas(Math.ceil(whole.width * scale), Math.ceil(whole.height * scale));
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (context) context.imageSmoothingQuality = "medium";
  context?.drawImage(whole, 0, 0, canvas.width, canvas.height);
  whole.close();
  return context?.getImageData(0, 0, canvas.width, canvas.height);
}

/**
 * @param {GridReport} grid
 * @returns {Sighting}
 */
function sighting({ corners: [...corners], refusal, straightened, puzzle, entries, unsure, hasCages }) {
  if (refusal) return { corners, report: { refusal, hasPicture: true } };
  const image = new ImageData(new Uint8ClampedArray(straightened), Math.sqrt(straightened.length / 4));
  return { corners, report: { puzzle, entries, unsure, hasCages }, straightened: image };
}

/**
 * @param {Request} request
 * @returns {Promise<Reply>}
 */
async function answer({ version, file, corners = [] }) {
  if (version !== VERSION) return { failure: "outdated" };
  const vision = await load();
  if (!("read" in vision)) return vision;
  let picture;
  try {
    vision.check(new Uint8Array(await file.slice(0, vision.maxBytes() + 1).arrayBuffer()));
    picture = await decode(file);
    if (!picture) return refuse("undecodable");
    return { picture, grids: vision.read(picture.width, picture.height, picture.data, corners).map(sighting) };
  } catch (error) {
    if (typeof error === "string") return { picture, refusal: error };
    if (error instanceof DOMException) return refuse("unreadable");
    return refuse("crashed");
  }
}

addEventListener("message", (/** @type {MessageEvent<Request>} */ { data }) => {
  void answer(data).then((reply) => {
    postMessage(reply);
  });
});
