// The page's side of reading a picture. The worker and its wasm are fetched only once there is one to read.

import { laterBuild } from "../loading.js";

/** @import { CornerWords, Outcome, Reply, Request, Sighting } from "./types.d.ts" */

// With this script's query, so that a new try fetches both.
/** @type {Promise<typeof import("./corners.js")>} */
const dialog = import(`./corners.js${new URL(import.meta.url).search}`);
const { askForCorners } = await dialog;

/** @type {Request | undefined} */
let latest;
/** The last picture that could be opened. @type {{ file: Blob, picture: ImageData, grids: Sighting[], corners?: number[] } | undefined} */
let last;
/** @type {(() => void) | undefined} */
let abandon;

/**
 * Each picture has a worker of its own, whose memory goes with it. A newer picture ends an older one.
 * @param {string} script
 * @param {Request} request
 * @returns {Promise<Reply | undefined>}
 */
function askWorker(script, request) {
  abandon?.();
  return new Promise((resolve) => {
    const worker = new Worker(new URL(script, import.meta.url), { type: "module" });
    /** @param {Reply} [reply] */
    const finish = (reply) => {
      worker.terminate();
      resolve(reply);
    };
    abandon = finish;
    worker.onmessage = (/** @type {MessageEvent<Reply>} */ { data }) => finish(data);
    worker.onerror = () => finish({ failure: "unavailable" });
    worker.postMessage(request);
  });
}

/**
 * @param {Blob} file
 * @param {number[]} [corners]
 * @returns {Promise<Outcome>}
 */
export async function read(file, corners) {
  const request = (latest = { version: 2, file, corners });
  let reply = await askWorker("worker.js", request);
  // This page's build has been replaced, and its reader with it.
  const build = reply?.failure && (await laterBuild());
  if (build && request === latest) reply = await askWorker(`../../${build}/photo/worker.js`, request);
  if (!reply || request !== latest) return undefined;
  const { failure, picture, grids = [], refusal = "" } = reply;
  if (failure) return [{ failure }];
  keepForOffline();
  if (picture) last = { file, picture, grids, corners: grids[0]?.corners ?? corners };
  if (grids.length === 0) return [{ refusal, hasPicture: Boolean(picture) }];
  return grids.map(({ report }) => report);
}

/**
 * After a failure. Corners that were marked still hold.
 * @param {Blob} file the last that was handed over, which this script may have come too late for
 */
export function readAgain(file) {
  return latest?.corners ? read(latest.file, latest.corners) : read(file);
}

/** @param {number} index among the last picture's grids */
export function show(index) {
  const grid = last?.grids[index];
  if (!last || !grid) return;
  last.corners = grid.corners;
  const canvas = /** @type {HTMLCanvasElement | null} */ (document.querySelector(".photo canvas"));
  if (!canvas || !grid.straightened) return;
  canvas.width = canvas.height = grid.straightened.width;
  canvas.getContext("2d")?.putImageData(grid.straightened, 0, 0);
}

/**
 * @param {CornerWords} words
 * @returns {Promise<Outcome>}
 */
export async function readWithinCorners(words) {
  if (!last) return undefined;
  const { file, picture } = last;
  const corners = await askForCorners(words, picture, last.corners);
  return corners && read(file, corners);
}

function keepForOffline() {
  if (!("serviceWorker" in navigator)) return;
  void navigator.serviceWorker.ready.then(({ active }) => active?.postMessage("keep-reader"));
}
