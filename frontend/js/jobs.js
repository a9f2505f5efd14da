// The page's side of worker.js. The wasm calls `runJob`.

import { laterBuild } from "./loading.js";

/** @import { Job, Reply } from "./perform.js" */

/** @type {Worker | undefined} */
let worker;
let hasNoWorkers = false;
/** Jobs are done one at a time, so each waits for this. */
let queue = Promise.resolve(/** @type {Reply | "outdated"} */ ("unavailable"));

/**
 * @param {Job} job
 * @returns {Promise<Reply | undefined>} nothing if the worker could not start
 */
function askWorker(job) {
  return new Promise((resolve) => {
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
 * @returns {Promise<Reply>}
 */
async function ask(job) {
  const reply = hasNoWorkers ? undefined : await askWorker(job).catch(() => undefined);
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

/**
 * @param {string} bundle
 * @param {Uint8Array} [request] with none, the bundle is only fetched, ahead of its first job
 */
export function runJob(bundle, request) {
  return (queue = queue.then(async () => {
    const reply = await ask({ bundle, language: document.documentElement.dataset.words ?? "", request });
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
