// What search engines and link previews find, with no script run.
import type { APIRequestContext, Page } from "@playwright/test";
import { PNG } from "pngjs";

import { BINARY, startWith } from "../support/server";
import { allPaths } from "../support/site";
import { test as base, expect } from "../support/test";

const PUBLIC_URL = "https://puzzles.example";

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  baseURL: async ({}, use) => {
    const server = await startWith(BINARY, [
      "serve",
      "--addr",
      "127.0.0.1:0",
      "--base-url",
      PUBLIC_URL,
    ]);
    await use(server.url);
    await server.stop();
  },
});

interface Thing {
  "@type": string | string[];
  name?: string;
  url?: string;
  itemListElement?: { name: string; item: string }[];
  mainEntity?: { name: string; acceptedAnswer: { text: string } }[];
}

/** Fetches a page and parses it, as a crawler does. */
async function crawl(page: Page, request: APIRequestContext, path: string) {
  const response = await request.get(path, { maxRedirects: 0 });
  const parts = await page.evaluate(
    (html) => {
      const parsed = new DOMParser().parseFromString(html, "text/html");
      const all = (selector: string) => [...parsed.querySelectorAll(selector)];
      const meta = all("meta[content]").map((tag) => [
        tag.getAttribute("name") ?? tag.getAttribute("property"),
        tag.getAttribute("content"),
      ]);
      const data = parsed.querySelector("script[type='application/ld+json']")?.textContent;
      return {
        title: parsed.title,
        meta: Object.fromEntries(meta) as Record<string, string | undefined>,
        canonical: all("link[rel=canonical]").map((link) => link.getAttribute("href")),
        headings: all("h1").map((heading) => heading.textContent),
        things: data ? (JSON.parse(data) as { "@graph": Thing[] })["@graph"] : [],
        targets: all("[href]:not([rel=canonical]), [src]").map(
          (it) => it.getAttribute("href") ?? it.getAttribute("src") ?? "",
        ),
        ids: all("[id]").map(({ id }) => id),
        text: parsed.body.textContent,
      };
    },
    await response.text(),
  );
  return { status: response.status(), ...parts };
}

test("every page has a title, description and public address of its own", async ({
  page,
  request,
}) => {
  const paths = await allPaths(request);
  expect(paths).toEqual(
    expect.arrayContaining([
      "/",
      "/sudoku",
      "/futoshiki/daily",
      "/learn/x-wing",
      "/solver",
      "/print",
    ]),
  );
  const [titles, descriptions] = [new Set(), new Set()];
  for (const path of paths) {
    const { status, title, meta, canonical, headings } = await crawl(page, request, path);
    expect({ status, canonical, meta }, path).toMatchObject({
      status: 200,
      canonical: [PUBLIC_URL + path],
      meta: {
        "og:title": title,
        "og:description": meta.description,
        "og:url": PUBLIC_URL + path,
        "og:image": `${PUBLIC_URL}/og.png`,
      },
    });
    expect(title).toContain("Pencilmark");
    expect(meta.description, path).toMatch(/^.{30,170}$/);
    expect(headings, path).toHaveLength(1);
    titles.add(title);
    descriptions.add(meta.description);
  }
  expect([titles.size, descriptions.size]).toEqual([paths.length, paths.length]);
});

test("a query is no part of the canonical address", async ({ page, request }) => {
  expect((await crawl(page, request, "/sudoku?level=hard")).canonical).toEqual([
    `${PUBLIC_URL}/sudoku`,
  ]);
});

test("the preview image has the size that the page states", async ({ page, request }) => {
  const { meta } = await crawl(page, request, "/");
  const { width, height } = PNG.sync.read(await (await request.get("/og.png")).body());
  expect([width, height].map(String)).toEqual([meta["og:image:width"], meta["og:image:height"]]);
});

for (const [path, name] of Object.entries({ "/sudoku": "Sudoku", "/futoshiki": "Futoshiki" })) {
  test(`${path} describes its game, breadcrumb and questions as data`, async ({
    page,
    request,
  }) => {
    const { things, text } = await crawl(page, request, path);
    const find = (type: string) => things.find((thing) => thing["@type"].includes(type));
    expect(find("VideoGame")).toMatchObject({ name, url: PUBLIC_URL + path });
    expect(find("BreadcrumbList")?.itemListElement).toMatchObject([
      { name: "All games", item: `${PUBLIC_URL}/` },
      { name, item: PUBLIC_URL + path },
    ]);
    const questions = find("FAQPage")?.mainEntity ?? [];
    expect(questions.length).toBeGreaterThan(3);
    // Search engines penalise answers that a reader cannot see.
    for (const question of questions)
      expect(text).toContain(question.name + question.acceptedAnswer.text);
  });
}

test("an unknown path gets status 404 and a way on, and is not indexed", async ({
  page,
  request,
}) => {
  for (const path of ["/nowhere", "/learn/guessing", "/sudoku/weekly", "/learn/x-wing/more"]) {
    expect(await crawl(page, request, path), path).toMatchObject({
      status: 404,
      headings: ["Page not found"],
      canonical: [],
      meta: { robots: "noindex" },
      targets: expect.arrayContaining(["/"]),
    });
  }
});

test("every link, anchor and file on every page resolves", async ({ page, request }) => {
  const targets = new Set<string>();
  const ids = new Map<string, string[]>();
  for (const path of await allPaths(request)) {
    const found = await crawl(page, request, path);
    ids.set(path, found.ids);
    for (const target of found.targets) targets.add(new URL(target, PUBLIC_URL + path).href);
  }
  expect(targets.size).toBeGreaterThan(100);
  for (const target of targets) {
    const { origin, pathname, search, hash } = new URL(target);
    if (origin !== PUBLIC_URL) continue;
    if (hash) expect(ids.get(pathname), target).toContain(hash.slice(1));
    else
      expect((await request.get(pathname + search, { maxRedirects: 0 })).status(), target).toBe(
        200,
      );
  }
});
