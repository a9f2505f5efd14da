// The page's side of worker.js. The wasm calls `runJob`.

import { laterBuild } from "./loading.js";

/** @import { Job, Reply } from "./perform.js" */
/** @typedef {Reply | "abandoned"} Answer */

/** @type {Worker | undefined} */
let worker;
let hasNoWorkers = false;
/** How long a job that gives way may hold up others. Abandoning it costs the start of a new worker. */
const PATIENCE_MS = 3000;
/** The job under way, if it gives way. @type {{ began: number, abandon: () => void } | undefined} */
let yielding;
/** Jobs are done one at a time, so each waits for this. */
let queue = Promise.resolve(/** @type {Answer | "outdated"} */ ("unavailable"));

/**
 * @param {Job} job
 * @param {boolean} givesWay
 * @returns {Promise<Answer | undefined>} nothing if the worker could not start
 */
function askWorker(job, givesWay) {
  return new Promise((resolve) => {
    yielding = givesWay ? { began: performance.now(), abandon: () => resolve("abandoned") } : undefined;
    worker ??= new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    worker.onmessage = (/** @type {MessageEvent<Reply>} */ { data }) => {
      resolve(data);
    };
    worker.onerror = () => {
      resolve(undefined);
    };
    worker.postMessage(job);
  });
}

/**
 * @param {Job} job
 * @param {boolean} givesWay
 * @returns {Promise<Answer>}
 */
async function ask(job, givesWay) {
  const reply = hasNoWorkers ? undefined : await askWorker(job, givesWay).catch(() => undefined);
  // After a failure the next job gets a fresh worker. A job that crashed is never tried again.
  if (!(reply instanceof Uint8Array)) {
    worker?.terminate();
    worker = undefined;
  }
  if (reply) return reply;
  const inPage = await import("./perform.js").then(({ perform }) => perform(job)).catch(() => undefined);
  hasNoWorkers ||= inPage instanceof Uint8Array;
  return inPage ?? "unavailable";
}

/** Abandoning a job that has answered meanwhile does nothing. */
export function hurry() {
  if (yielding) setTimeout(yielding.abandon, yielding.began + PATIENCE_MS - performance.now());
}

/**
 * @param {string} bundle
 * @param {Uint8Array | undefined} request with none, the bundle is only fetched, ahead of its first job
 * @param {boolean} givesWay
 */
export function runJob(bundle, request, givesWay) {
  hurry();
  return (queue = queue.then(async () => {
    const reply = await ask({ bundle, language: document.documentElement.dataset.words ?? "", request }, givesWay);
    return reply === "unavailable" && request && (await laterBuild()) ? "outdated" : reply;
  }));
}

/** @type {Promise<typeof import("./photo/reader.js")> | undefined} */
let pictureReader;
/** A browser remembers a failed import, so each new try has a query of its own. */
let retry = "";

/**
 * @param {"read" | "readAgain" | "readWithinCorners" | "show"} name
 * @param {Blob & number & import("./photo/types.d.ts").CornerWords} argument whichever that function takes
 */
export async function callPictureReader(name, argument) {
  pictureReader ??= import(`./photo/reader.js${retry}`);
  const reader = await pictureReader.catch(() => undefined);
  if (reader) return reader[name](argument);
  [pictureReader, retry] = [undefined, `?retry=${Date.now()}`];
  return [{ failure: (await laterBuild()) ? "outdated" : "unavailable" }];
}
