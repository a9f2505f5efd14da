// What the service worker keeps, and when it uses it.
import type { Page } from "@playwright/test";

import { type Site, withSite } from "../support/deploy";
import { PHOTOGRAPHED } from "../support/samples";
import { ROOT, type Server } from "../support/server";
import { allPaths, hydrated } from "../support/site";
import { test as base, expect, FAILED_REQUEST } from "../support/test";

const test = base.extend<{ site: Site }>({
  serviceWorkers: "allow",
  site: ({ context, faults }, use) =>
    withSite(async (site) => {
      faults.allow(FAILED_REQUEST);
      await use(site);
      await context.close();
    }),
});

async function buildOf(server: Server): Promise<string> {
  return (await fetch(`${server.url}/healthz`)).headers.get("x-pencilmark-build") ?? "";
}

async function visit(page: Page, site: Site): Promise<void> {
  await page.goto(`${site.url}/privacy`);
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
}

function keptBuilds(page: Page): Promise<string[]> {
  return page.evaluate(async () => (await caches.keys()).map((name) => name.split("-")[1] ?? ""));
}

/** Has the browser look for a new worker, and tells how that worker ended up. */
function update(page: Page): Promise<string> {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    return new Promise<string>((resolve) => {
      registration.onupdatefound = () => {
        const worker = registration.installing;
        worker?.addEventListener("statechange", () => {
          if (worker.state === "activated" || worker.state === "redundant") resolve(worker.state);
        });
      };
      void registration.update();
    });
  });
}

test("after one visit, every page opens with no server", async ({ page, site, request }) => {
  test.slow();
  await visit(page, site);
  const paths = await allPaths(request);
  expect(paths.length).toBeGreaterThan(3);

  site.route = () => "hang up";
  for (const pathname of paths) {
    const response = await page.goto(`${site.url}${pathname}?any=query`);
    expect(response?.status(), pathname).toBe(200);
    await expect(page).toHaveURL(`${site.url}${pathname}?any=query`);
    // As it was served: a game goes on to name its own address there.
    expect(await response?.text()).toContain(`rel="canonical" href="${site.url}${pathname}"`);
  }
  expect((await page.goto(`${site.url}/sudoku/`))?.status()).toBe(200);
  expect((await page.goto(`${site.url}/nowhere`))?.status()).toBe(404);
});

test("a first visit asks for nothing that is not there", async ({ page, context, site }) => {
  const statuses = new Set<number>();
  context.on("response", (response) => statuses.add(response.status()));
  await visit(page, site);
  expect([...statuses]).toEqual([200]);
});

test("a game is played from the kept files alone", async ({ page, context, game, site }) => {
  await visit(page, site);
  await (await context.newCDPSession(page)).send("Network.clearBrowserCache");
  site.route = () => "hang up";
  await game.open(`${site.url}/futoshiki`);
  await game.finish();
});

for (const trouble of ["bad gateway", "stall"] as const) {
  test(`the kept page stands in for a ${trouble}`, async ({ page, site }) => {
    await visit(page, site);
    site.route = () => trouble;
    expect((await page.goto(`${site.url}/learn`))?.status()).toBe(200);
  });
}

test("the server's own answer comes first, even an error", async ({ page, site }) => {
  await visit(page, site);
  expect((await page.goto(`${site.url}/sudoku?p=x`))?.status()).toBe(400);
});

test("the API and the large pictures are never kept", async ({ page, site }) => {
  await visit(page, site);
  const deal = () => page.evaluate(async () => (await fetch("/api/v1/sudoku")).status);
  expect(await deal()).toBe(200);
  site.route = () => "bad gateway";
  expect(await deal()).toBe(502);
  const isKept = (path: string) => page.evaluate(async (it) => !!(await caches.match(it)), path);
  const paths = ["/icon.svg", "/og.png", "/screenshots/phone.png"];
  expect(await Promise.all(paths.map(isKept))).toEqual([true, false, false]);
});

test("a picture that an earlier release kept is deleted, and none is uploaded", async ({ page, site }) => {
  await page.goto(`${site.url}/robots.txt`);
  await page.evaluate(async () => (await caches.open("shared-picture")).put("/share", new Response("a picture")));
  await visit(page, site);
  expect(await page.evaluate(() => caches.has("shared-picture"))).toBe(false);
  expect(await (await fetch(`${site.url}/manifest.webmanifest`)).json()).not.toHaveProperty("share_target");

  const asked: string[] = [];
  site.route = (target) => (asked.push(target), site.current);
  await page.evaluate(() => fetch("/share", { method: "POST", body: "a picture" }));
  expect(asked).toEqual(["/solver?photo"]);
});

test("an update is not kept at all if one page comes from another build", async ({ page, site }) => {
  await visit(page, site);
  site.route = (target) => (target.startsWith("/learn?") ? site.current : site.next);
  expect(await update(page)).toBe("redundant");
  expect(await keptBuilds(page)).toEqual([await buildOf(site.current)]);
});

test("an open page keeps its build's files until it closes", async ({ page, context, site }) => {
  const [current, next] = [await buildOf(site.current), await buildOf(site.next)];
  await visit(page, site);
  const loadedAt = await page.evaluate(() => performance.timeOrigin);
  site.route = () => site.next;
  expect(await update(page)).toBe("activated");

  site.route = () => "hang up";
  const later = await context.newPage();
  expect((await later.goto(`${site.url}/learn`))?.headers()["x-pencilmark-build"]).toBe(next);
  const status = (path: string) => fetch(path, { cache: "no-store" }).then((it) => it.status);
  expect(await page.evaluate(status, `/pkg/${current}/split_panels.wasm`)).toBe(200);
  expect(await page.evaluate(() => performance.timeOrigin)).toBe(loadedAt);

  await page.close();
  await expect(async () => {
    await later.reload();
    expect(await keptBuilds(later)).toEqual([next]);
  }).toPass();
});

test("a solver left open across a deploy reads its first photo", async ({ page, site }) => {
  await visit(page, site);
  await page.goto(`${site.url}/solver`);
  await hydrated(page);
  site.route = () => site.next;
  await page.getByLabel("Take a photo").setInputFiles(`${ROOT}/vision/tests/pictures/${PHOTOGRAPHED.file}`);
  await expect(page.getByRole("region", { name: "Verdict" })).toContainText("Is this your grid?");
});
