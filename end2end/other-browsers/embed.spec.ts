// One game in a frame on another site.
import { frame, withArticle } from "../support/article";
import { movesOf } from "../support/game";
import { FUTOSHIKI } from "../support/samples";
import type { Browser } from "./browser";
import { expect, test, Visitor } from "./test";

/** A visitor who sees only what is in the page's frame. */
async function inFrame(browser: Browser): Promise<Visitor> {
  const [left = 0, top = 0] = await browser.run(() => {
    const box = document.querySelector("iframe")?.getBoundingClientRect();
    return [box?.left, box?.top];
  });
  const act: Browser["act"] = (...actions) =>
    browser.act(...actions.map(({ click, key }) => ({ key, click: click && { x: click.x + left, y: click.y + top } })));
  return new Visitor({ ...browser, run: browser.runInFrame, act }, "");
}

test("an embed leaves the article its keys, and is played to the end with a hint", ({ visitor, baseURL }) =>
  withArticle(async (article) => {
    const { browser } = visitor;
    await visitor.open(article(frame(`${baseURL}/embed?p=${FUTOSHIKI}`, 'width="320" height="560"')), "iframe");
    const player = await inFrame(browser);
    await player.waitFor("[data-ready]");
    expect(await browser.run(() => document.activeElement?.tagName)).not.toBe("IFRAME");
    await browser.act({ click: (await visitor.places("input"))[0] }, { key: "1" });
    expect(await browser.run(() => document.querySelector("input")?.value)).toBe("1");

    await player.press("Hint");
    await player.waitFor("[data-coaching] .hint");
    const squares = await player.places("[role=gridcell]");
    for (const { square, digit } of movesOf(FUTOSHIKI)) {
      await expect(async () => {
        await player.browser.act({ click: squares[square] });
        expect(await player.places("[aria-selected=true]")).toEqual([squares[square]]);
      }).toPass({ timeout: 10_000 });
      await browser.act({ key: digit });
    }
    await player.waitFor("[data-phase=solved] .result");

    const traces = await browser.runInFrame(() => ({
      overflow: document.documentElement.scrollHeight - innerHeight,
      links: document.links.length,
      hasFocusView: "focusView" in document.documentElement.dataset,
    }));
    expect(traces).toEqual({ overflow: 0, links: 1, hasFocusView: false });
    expect(await browser.run(() => scrollY)).toBe(0);
    await visitor.open("/privacy", "main");
  }));
