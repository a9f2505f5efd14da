// The Web Worker that does the page's slow jobs.

import { perform } from "./perform.js";

addEventListener("message", (/** @type {MessageEvent<import("./perform.js").Job>} */ { data }) => {
  void perform(data).then((reply) => {
    postMessage(reply);
  });
});
