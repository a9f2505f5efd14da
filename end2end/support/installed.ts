// A site with its service worker on, and a server of its own that a test may stop.
import type { Fixtures, PlaywrightTestOptions } from "@playwright/test";

import { type Server, startServer } from "./server";

export const INSTALLED: Fixtures<{ server: Server }, object, PlaywrightTestOptions> = {
  serviceWorkers: "allow",
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  server: async ({}, use) => {
    const server = await startServer();
    await use(server);
    await server.stop();
  },
  baseURL: ({ server }, use) => use(server.url),
};
