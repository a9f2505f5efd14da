import { test as base, expect, type Page } from "@playwright/test";

import { solutionOf } from "../support/binary";
import { type Proxy, startNginx, startReplica } from "../support/deployment";
import { BINARY, NEXT_BINARY, type Server } from "../support/server";

interface Deployment {
  first: Server;
  second: Server;
  nginx: Proxy;
}

const test = base.extend<{ secondBinary: string; deployment: Deployment }>({
  secondBinary: [BINARY, { option: true }],
  deployment: async ({ secondBinary }, use) => {
    const [first, second] = [await startReplica(BINARY), await startReplica(secondBinary)];
    const nginx = await startNginx(first, second);
    await use({ first, second, nginx });
    await Promise.all([nginx.stop(), first.stop(), second.stop()]);
  },
});

// A service worker would hide a failing replica.
test.use({ ignoreHTTPSErrors: true, serviceWorkers: "block" });

/** The paths that were answered with an error, as they come. */
function watchFailures(page: Page): string[] {
  const failures: string[] = [];
  page.on("response", (response) => {
    if (response.status() >= 400) failures.push(`${response.status()} ${response.url()}`);
  });
  page.on("pageerror", (error) => failures.push(error.message));
  return failures;
}

test("a game goes on to its end while one replica is stopped", async ({ page, deployment }) => {
  const { first, second, nginx } = deployment;
  const failures = watchFailures(page);
  const game = page.locator("[data-game][data-ready]");
  await page.goto(`${nginx.url}/sudoku`);
  await page.getByRole("button", { name: "Start", exact: true }).click();
  await expect(game).toHaveAttribute("data-phase", "playing");
  for (const { port } of [first, second]) expect(nginx.accessLog()).toContain(`:${port} `);

  await first.stop();
  await page.reload();
  await game.getByRole("button", { name: "Resume", exact: true }).first().click();
  const puzzle = (await game.getAttribute("data-puzzle")) ?? "";
  const solution = solutionOf(puzzle);
  for (const { index } of puzzle.matchAll(/\./g)) {
    await game.getByRole("gridcell").nth(index).click();
    await page.keyboard.press(solution.charAt(index));
  }
  await expect(game).toHaveAttribute("data-phase", "solved");

  for (let turn = 0; turn < 4; turn++) {
    await expect(await page.request.get(`${nginx.url}/api/v1/sudoku?level=hard`)).toBeOK();
  }
  expect(failures).toEqual([]);
  expect(nginx.accessLog()).not.toContain("level=hard");
});

test.describe("half-way through an update", () => {
  test.use({ secondBinary: NEXT_BINARY });

  test("a page from either build finds its own files", async ({ request, deployment }) => {
    const { first, second, nginx } = deployment;
    const builds = new Set<string>();
    for (const replica of [first, second]) {
      const build = (await request.get(replica.url)).headers()["x-pencilmark-build"] ?? "";
      builds.add(build);
      for (let turn = 0; turn < 4; turn++) {
        await expect(await request.get(`${nginx.url}/pkg/${build}/site.css`)).toBeOK();
      }
    }
    expect(builds.size).toBe(2);
  });
});
