// When the wasm does not come, cannot run, or traps.
import { withSite } from "../support/deploy";
import { stored } from "../support/device";
import { FUTOSHIKI_LINK, SUDOKU } from "../support/samples";
import { askForHint, button, hydrated } from "../support/site";
import { expect, FAILED_REQUEST, test } from "../support/test";

/** The splitter's loader logs the cause. */
const FAILED_PART = /Failed to fetch|HTTP status code is not ok|Incorrect response MIME type/;

test("a page whose wasm never comes says so, and can be tried again", async ({ game, page, faults }) => {
  faults.allow(FAILED_REQUEST);
  await page.route("**/*.wasm", (route) => route.abort());
  await page.goto("/sudoku");
  await expect(page.getByRole("alert")).toContainText("could not finish loading");
  await page.unrouteAll();
  await button(page, "Try again").click();
  await game.ready();
});

for (const retry of ["Try again", "Menu"]) {
  test(`a game goes on without its panels, and ${retry} fetches them again`, async ({ game, page, faults }) => {
    [FAILED_REQUEST, FAILED_PART].forEach((fault) => faults.allow(fault));
    await page.route("**/split_panels.wasm", (route) => route.abort());
    await game.open(FUTOSHIKI_LINK);
    await expect(page.getByRole("alert")).toContainText("could not finish loading");
    await Promise.all([page.waitForEvent("requestfailed"), game.type(0, "1")]);
    await expect(game.square(0)).toHaveAttribute("data-value", "1");

    await page.unrouteAll();
    await button(page, retry).click();
    await expect(page.getByRole("alert")).toBeHidden();
    if (retry !== "Menu") await game.button("Menu").click();
    await expect(game.dialog).toBeVisible();
  });
}

for (const [path, part] of Object.entries({ "/": "home", "/learn/x-wing": "learn", "/solver": "tools" })) {
  test(`${path} says when its part does not come, and can be tried again`, async ({ page, faults }) => {
    [FAILED_REQUEST, FAILED_PART].forEach((fault) => faults.allow(fault));
    await page.route(`**/split_${part}.wasm`, (route) => route.abort());
    await page.goto(path);
    const alerts = page.getByRole("alert").filter({ hasText: /./ });
    await expect(alerts).toContainText("could not finish loading");
    await page.unrouteAll();
    await button(page, "Try again").click();
    await hydrated(page);
    await expect(alerts).toBeHidden();
  });
}

for (const [late, file] of Object.entries({ panels: "split_panels", worker: "engine" })) {
  test(`a game whose ${late} a deploy took away says so, and a reload goes on`, ({ game, page, faults }) =>
    withSite(async (site) => {
      [FAILED_REQUEST, FAILED_PART, /instantiateStreaming/].forEach((fault) => faults.allow(fault));
      site.route = (target) => (target.includes(file) ? "bad gateway" : site.current);
      await game.open(site.url + FUTOSHIKI_LINK);
      const values = await game.makeMoves(2);
      await expect.poll(() => site.transfers.some(({ path }) => /healthz|perform/.test(path))).toBe(true);
      site.route = () => site.next;
      await game.press("h");
      await expect(page.getByText("has been updated since this page opened").filter({ visible: true })).toBeVisible();

      await game.reload();
      await game.uncover();
      expect(await game.values()).toBe(values);
      await askForHint(game);
      await page.close();
    }));
}

test("a browser without WebAssembly is told that, and not to check its connection", async ({ page }) => {
  await page.addInitScript(() => Reflect.deleteProperty(window, "WebAssembly"));
  await page.goto("/sudoku");
  await expect(page.getByRole("alert")).toContainText("Playing needs WebAssembly");
});

test("a panic is printed and owned up to, the save is kept, and Reload goes on", async ({ game, page, faults }) => {
  faults.allow(/panicked|unreachable/);
  // No build's worker gives an answer that its page cannot read.
  const body = "export default () => {}; export const speak = () => {}; export const answer = () => Uint8Array.of(255);";
  await page.context().route("**/engine.js", (route) => route.fulfill({ body, contentType: "text/javascript" }));
  await game.open(FUTOSHIKI_LINK);
  const values = await game.makeMoves(2);
  const printed = page.waitForEvent("console", (message) => message.text().includes("panicked at"));
  await game.press("h");
  await printed;
  await expect(page.getByRole("alert")).toContainText("Your game is saved");
  const saved = await stored(page);
  await game.press("Delete");
  expect(await stored(page)).toEqual(saved);

  await Promise.all([page.waitForEvent("load"), page.getByRole("button", { name: "Reload" }).click()]);
  await game.ready();
  await game.uncover();
  expect(await game.values()).toBe(values);
});

test("a job that traps in the worker is reported, and not tried again in the page", async ({ game, page }) => {
  const body = "export default () => {}; export const speak = () => {}; export function answer() { throw new WebAssembly.RuntimeError(); }";
  await page.context().route("**/engine.js", (route) => route.fulfill({ body, contentType: "text/javascript" }));
  await game.open(FUTOSHIKI_LINK);
  await game.press("h");
  await expect(game.messages).toContainText("A fault in Pencilmark stopped that");
  const loadedByPage = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  expect(loadedByPage.filter((name) => name.endsWith("/engine.js"))).toEqual([]);
  await game.type(0, "1");
  await expect(game.square(0)).toHaveAttribute("data-value", "1");
});

test("a search that goes on and on gives way to the solver's next puzzle", async ({ page, context }) => {
  const body = "export default () => {}; export const speak = () => {}; export function answer() { for (;;); }";
  await context.route("**/engine.js", (route) => route.fulfill({ body, contentType: "text/javascript" }), { times: 1 });
  await Promise.all([context.waitForEvent("request", (it) => it.url().endsWith("/engine.js")), page.goto(`/solver?p=${SUDOKU}`)]);
  await page.getByRole("gridcell").nth(5).click();
  await page.keyboard.press("8");
  await expect(page.getByText("One solution", { exact: true })).toBeVisible();
});
