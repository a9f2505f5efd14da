// When the wasm does not come, cannot run, or traps.
import { stored } from "../support/device";
import { FUTOSHIKI_LINK } from "../support/samples";
import { expect, FAILED_REQUEST, test } from "../support/test";

test("a page whose wasm never comes says so", async ({ page, faults }) => {
  faults.allow(FAILED_REQUEST);
  await page.route("**/*.wasm", (route) => route.abort());
  await page.goto("/sudoku");
  await expect(page.getByRole("alert")).toContainText("could not finish loading");
});

test("panels that did not come are fetched again when they are wanted", async ({ game, page, faults }) => {
  faults.allow(FAILED_REQUEST);
  await page.route("**/panels_bg.wasm", (route) => route.abort());
  await game.open(FUTOSHIKI_LINK);
  await expect(page.getByRole("alert")).toContainText("could not finish loading");
  await page.unrouteAll();
  await game.button("Settings").click();
  await expect(game.dialog).toBeVisible();
  await expect(page.locator("#load-failure")).toBeHidden();
});

test("a browser without WebAssembly is told that, and not to check its connection", async ({ page }) => {
  await page.addInitScript(() => Reflect.deleteProperty(window, "WebAssembly"));
  await page.goto("/sudoku");
  await expect(page.getByRole("alert")).toContainText("Playing needs WebAssembly");
});

test("a panic is printed and owned up to, the save is kept, and Reload goes on", async ({ game, page, faults }) => {
  faults.allow(/panicked|unreachable/);
  await game.open(FUTOSHIKI_LINK);
  const values = await game.makeMoves(2);
  const printed = page.waitForEvent("console", (message) => message.text().includes("panicked at"));
  // No build sends the game an action that it cannot read.
  await page.evaluate(() => dispatchEvent(new CustomEvent("pencilmark-action", { detail: Uint8Array.of(255) })));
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
  const body = "export default () => {}; export function answer() { throw new WebAssembly.RuntimeError(); }";
  await page.context().route("**/engine.js", (route) => route.fulfill({ body, contentType: "text/javascript" }));
  await game.open(FUTOSHIKI_LINK);
  await game.press("h");
  await expect(game.messages).toContainText("A fault in Pencilmark stopped that");
  const loadedByPage = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  expect(loadedByPage.filter((name) => name.endsWith("/engine.js"))).toEqual([]);
  await game.type(0, "1");
  await expect(game.square(0)).toHaveAttribute("data-value", "1");
});
