// The look at every size, zoomed in, and with colour taken away.
import type { Locator } from "@playwright/test";
import { PNG } from "pngjs";

import { PRINTED_SUDOKU } from "../support/samples";
import { layoutFaults } from "../support/layout-faults";
import { SCENES } from "../support/scenes";
import { askForHint, DESKTOP, PHONE } from "../support/site";
import { expect, FAILED_REQUEST, test } from "../support/test";

const SMALL_PHONE = { width: 320, height: 568 };
const SIZES = [
  SMALL_PHONE,
  PHONE,
  { width: 568, height: 320 },
  { width: 844, height: 390 },
  { width: 768, height: 1024 },
  DESKTOP,
];
/** To a page, zooming a window of 1280×720 to 200% is the same as halving it. */
const ZOOMED = { width: 640, height: 360 };

test.use({ viewport: DESKTOP, reducedMotion: "reduce" });

for (const [name, scene] of Object.entries(SCENES)) {
  test(`nothing overlaps, scrolls sideways or is out of reach on ${name}`, async ({
    page,
    game,
    faults,
  }) => {
    test.slow();
    faults.allow(FAILED_REQUEST);
    for await (const state of scene(game)) {
      for (const size of [ZOOMED, ...SIZES]) {
        await page.setViewportSize(size);
        expect
          .soft(await page.evaluate(layoutFaults), `${state}, at ${size.width}×${size.height}`)
          .toEqual([]);
      }
    }
  });
}

const smallest = (parts: Locator, measure: "fontSize" | "height") =>
  parts.evaluateAll(
    (all, key) => Math.min(...all.map((it) => parseFloat(getComputedStyle(it)[key]))),
    measure,
  );

for (const path of ["/sudoku", "/futoshiki?size=9&level=hard"]) {
  test(`at every size ${path} has notes of 10 px and keys of 48 px`, async ({ page, game }) => {
    await game.play(path);
    await game.button("Settings").click();
    await game.button("Fill in all candidates").click();
    const [notes, keys] = [game.board.locator(".note"), game.root.locator("[data-digit]")];
    expect([await notes.count(), await keys.count()]).not.toContain(0);
    for (const size of SIZES) {
      await page.setViewportSize(size);
      expect
        .soft(await smallest(notes, "fontSize"), `notes at ${size.width}`)
        .toBeGreaterThanOrEqual(10);
      expect
        .soft(await smallest(keys, "height"), `keys at ${size.width}`)
        .toBeGreaterThanOrEqual(48);
    }
  });

  for (const size of [SMALL_PHONE, PHONE]) {
    test(`a phone ${size.width} px wide shows the board and pad of ${path} together`, async ({
      page,
      game,
    }) => {
      await page.setViewportSize(size);
      await game.play(path);
      const place = await game.board.boundingBox();
      const steps = [
        () => Promise.resolve(),
        async () => game.enter((await game.movesLeft()).slice(0, 1)),
        () => askForHint(game),
      ];
      for (const step of steps) {
        await step();
        for (const part of [game.board, game.root.locator(".pad"), game.root.locator(".tools")]) {
          await expect(part).toBeInViewport({ ratio: 0.999 });
        }
        expect(await game.board.boundingBox()).toEqual(place);
      }
    });
  }
}

/** The share of a square's pixels whose brightness differs clearly between two pictures. */
function difference(before: Buffer, after: Buffer): number {
  const [one = [], other = []] = [before, after].map((picture) => {
    const { data } = PNG.sync.read(picture);
    const grey = (at: number) =>
      0.3 * data.readUInt8(at) + 0.59 * data.readUInt8(at + 1) + 0.11 * data.readUInt8(at + 2);
    return Array.from({ length: data.length / 4 }, (_, pixel) => grey(pixel * 4));
  });
  return (
    one.filter((shade, pixel) => Math.abs(shade - (other[pixel] ?? 0)) > 80).length / one.length
  );
}

for (const [name, forcedColors] of [
  ["greyscale", "none"],
  ["forced colours", "active"],
] as const) {
  test(`in ${name} a number, the selection and a conflict each show`, async ({ page, game }) => {
    await page.emulateMedia({ forcedColors });
    await game.play(`/sudoku?p=${PRINTED_SUDOKU}`);
    await game.square(80).click();
    const steps = {
      number: () => game.enter([{ square: 1, digit: "4" }]).then(() => game.square(80).click()),
      conflict: () => game.enter([{ square: 6, digit: "4" }]).then(() => game.square(80).click()),
      selection: () => game.square(1).click(),
    };
    for (const [change, step] of Object.entries(steps)) {
      const before = await game.square(1).screenshot();
      await step();
      expect(difference(before, await game.square(1).screenshot()), change).toBeGreaterThan(0.015);
    }
  });
}
