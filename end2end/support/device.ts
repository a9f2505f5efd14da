// What a player's device does: time, tabs, storage, the network, fingers and paint.
import { expect, type Locator, type Page } from "@playwright/test";

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** From here on time moves only by `page.clock`. Call it before opening a page. */
export async function stopTime(page: Page): Promise<void> {
  await page.clock.install({ time: "2026-06-01T11:00:00Z" });
  await page.clock.pauseAt("2026-06-01T12:00:00Z");
}

/** Playwright keeps every page visible, so a hidden tab has to be acted. */
export async function setHidden(page: Page, hidden: boolean): Promise<void> {
  await page.evaluate((value) => {
    Object.defineProperties(document, {
      hidden: { value, configurable: true },
      visibilityState: { value: value ? "hidden" : "visible", configurable: true },
    });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  }, hidden);
}

export function stored(page: Page): Promise<Record<string, string>> {
  return page.evaluate(() => Object.fromEntries(Object.entries<string>(localStorage)));
}

/** Keeps matching requests waiting until the returned function is called. */
export async function holdBack(page: Page, url: string | RegExp): Promise<() => void> {
  let release: () => void = () => undefined;
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route(url, async (route) => {
    await released;
    await route.continue();
  });
  return release;
}

/** Counts calls to a method of a browser class, such as `StorageManager`, in each page loaded later. */
export async function countCalls(page: Page, owner: string, method: string) {
  const counter = `calls to ${owner}.${method}`;
  await page.addInitScript(
    ({ owner, method, counter }) => {
      const { prototype } = Reflect.get(window, owner) as { prototype: object };
      const counted = new Proxy(Reflect.get(prototype, method) as () => unknown, {
        apply(original, self, args): unknown {
          Reflect.set(window, counter, Number(Reflect.get(window, counter)) + 1);
          return Reflect.apply(original, self, args);
        },
      });
      Reflect.set(window, counter, 0);
      Reflect.set(prototype, method, counted);
    },
    { owner, method, counter },
  );
  return () => page.evaluate((name) => Number(Reflect.get(window, name)), counter);
}

export function styleOf(element: Locator, property: string, pseudo?: string): Promise<string> {
  return element.evaluate(
    (it, asked) => getComputedStyle(it, asked.pseudo).getPropertyValue(asked.property),
    { property, pseudo },
  );
}

/** The colour that a square is filled with. */
export function fillOf(square: Locator): Promise<string> {
  return styleOf(square, "background-color", "::before");
}

export async function boxOf(element: Locator) {
  await expect(element).toBeVisible();
  return (await element.boundingBox()) ?? { x: NaN, y: NaN, width: NaN, height: NaN };
}

export interface Point {
  x: number;
  y: number;
}

export async function middleOf(element: Locator): Promise<Point> {
  const { x, y, width, height } = await boxOf(element);
  return { x: x + width / 2, y: y + height / 2 };
}

/** Real touches, which the browser turns into taps, scrolls and pinches by itself. */
export async function fingersOn(page: Page) {
  const session = await page.context().newCDPSession(page);
  const send = (type: "touchStart" | "touchMove" | "touchEnd", touchPoints: Point[]) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints });
  return {
    down: (...points: Point[]) => send("touchStart", points),
    move: (...points: Point[]) => send("touchMove", points),
    up: () => send("touchEnd", []),
    /** Each finger goes from its first point to its second. */
    async slide(...strokes: [Point, Point][]) {
      const STEPS = 8;
      const at = (share: number) =>
        strokes.map(([from, to]) => ({
          x: from.x + (to.x - from.x) * share,
          y: from.y + (to.y - from.y) * share,
        }));
      await send("touchStart", at(0));
      for (let step = 1; step <= STEPS; step++) await send("touchMove", at(step / STEPS));
      await send("touchEnd", []);
    },
  };
}
