// The site's pages, and other devices to open them on.
import type { APIRequestContext, Browser, BrowserContextOptions, Page } from "@playwright/test";

import { Game } from "./game";

export const GAME_PAGES = ["/sudoku", "/futoshiki", "/sudoku/daily", "/futoshiki/daily"];
export const FAMILY_PAGES = [
  "/killer-sudoku",
  "/jigsaw-sudoku",
  "/sudoku-x",
  "/greater-than-sudoku",
  "/mini-sudoku",
  "/thermo-sudoku",
  "/arrow-sudoku",
  "/kropki-sudoku",
  "/anti-knight-sudoku",
  "/calcudoku",
];
/** The courses, a guided game, and the lesson with the longest examples. */
export const LESSON_PAGES = ["/learn", "/learn/how-to-play-sudoku", "/learn/forcing-chain", "/learn/sum-difference"];

export const PHONE = { width: 390, height: 844 };
export const DESKTOP = { width: 1440, height: 900 };

/** Waits until the page's islands, if it has any, are listening. */
export async function hydrated(page: Page): Promise<void> {
  await page.waitForFunction(
    () =>
      !document.querySelector("leptos-island") ||
      Boolean(
        document.querySelector("[data-ready]") ??
        document.querySelector(".today")?.textContent.trim(),
      ),
  );
}

/** From the next page on, `data-ready` leaves a mark of that name among the performance entries. */
export async function markWhenReady(page: Page): Promise<void> {
  await page.addInitScript(() => {
    const observer = new MutationObserver(() => performance.mark("data-ready"));
    observer.observe(document, { subtree: true, attributeFilter: ["data-ready"] });
  });
}

export async function visit(page: Page, address: string): Promise<void> {
  await page.goto(address);
  await hydrated(page);
}

/** The path of every English page in the sitemap. */
export async function allPaths(request: APIRequestContext): Promise<string[]> {
  const sitemap = await (await request.get("/sitemap.xml")).text();
  const paths = Array.from(sitemap.matchAll(/<loc>(.+?)<\/loc>/g), ([, url = ""]) => new URL(url).pathname);
  return paths.filter((path) => !/^\/\w\w(\/|$)/.test(path));
}

/** Runs `use` in a browser with storage of its own. */
export async function onAnotherDevice<T>(
  browser: Browser,
  use: (game: Game) => Promise<T>,
  options?: BrowserContextOptions,
): Promise<T> {
  const context = await browser.newContext(options);
  try {
    return await use(new Game(await context.newPage()));
  } finally {
    await context.close();
  }
}

export function button(page: Page, name: string) {
  return page.getByRole("button", { name, exact: true });
}

/** Asks for a hint, with Coach switched on where the game needs it, and waits for its first stage. */
export async function askForHint(game: Game): Promise<void> {
  if (await game.button("Help").isVisible()) await game.turnOnCoach();
  await game.button("Hint").click();
  await game.button("Tell me more").waitFor();
}
