// server/tests/http/search.rs crawls the pages. Only the built files need a built site.
import { expect, test } from "@playwright/test";

import { allPaths } from "../support/site";

test("every built file that a page names is in the build", async ({ request }) => {
  const files = new Set<string>();
  for (const path of await allPaths(request)) {
    const html = await (await request.get(path)).text();
    for (const [file] of html.matchAll(/(?<==")\/pkg\/[^"]+/g)) files.add(file);
  }
  expect(files.size).toBeGreaterThan(5);
  for (const file of files) {
    expect((await request.get(file, { maxRedirects: 0 })).status(), file).toBe(200);
  }
});
