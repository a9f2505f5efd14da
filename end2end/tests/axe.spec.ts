import AxeBuilder from "@axe-core/playwright";

import { SCENES } from "../support/scenes";
import { DESKTOP } from "../support/site";
import { expect, FAILED_REQUEST, test } from "../support/test";

const WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];

// Colours are judged at rest, not half-way through a transition.
test.use({ viewport: DESKTOP, reducedMotion: "reduce" });

for (const [name, scene] of Object.entries(SCENES)) {
  test(`axe finds nothing in either theme on ${name}`, async ({ page, game, faults }) => {
    test.slow();
    faults.allow(FAILED_REQUEST);
    for await (const state of scene(game)) {
      for (const colorScheme of ["dark", "light"] as const) {
        await page.emulateMedia({ colorScheme });
        // There are no frames, so the analysis needs no second page.
        const axe = new AxeBuilder({ page })
          .setLegacyMode()
          .options({ resultTypes: ["violations"], preload: false });
        const { violations } = await axe.withTags(WCAG_22_AA).analyze();
        const found = violations.flatMap(({ id, nodes }) =>
          nodes.map((node) => `${id} at ${node.target.join()}: ${node.failureSummary ?? ""}`),
        );
        expect.soft(found, `${state}, ${colorScheme}`).toEqual([]);
      }
    }
  });
}
