// Someone else's long page, on a site of its own, with a search box and then some markup.
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";

/** Gives the address of an article that has this markup. */
export type Article = (markup: string) => string;

export async function withArticle(use: (article: Article) => Promise<void>): Promise<void> {
  const server = createServer(({ url = "" }, answer) => {
    const markup = new URL(url, "http://host").searchParams.get("markup") ?? "";
    answer.writeHead(200, { "content-type": "text/html; charset=utf-8" }).end(
      `<!doctype html><title>News</title><link rel="icon" href="data:,"><body style="margin:0;height:4000px">
       <input aria-label="Search" autofocus style="display:block">${markup}`,
    );
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  // The game is at 127.0.0.1, so to a browser this is another site, and not only another port.
  const origin = `http://localhost:${(server.address() as AddressInfo).port}`;
  try {
    await use((markup) => `${origin}/?markup=${encodeURIComponent(markup)}`);
  } finally {
    server.close().closeAllConnections();
  }
}

export function frame(url: string, attributes = 'width="420" height="700"'): string {
  return `<iframe src="${url}" title="Puzzle" style="border:0" ${attributes}></iframe>`;
}
