// A plain file server with an export under /games/. Like GitHub Pages, it lets browsers keep each file for ten minutes.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import path from "node:path";

import { BINARY } from "./server";

const TYPES: Record<string, string> = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

export interface StaticHost {
  /** The site's address, with no slash at its end. */
  url: string;
  /** Each path that was asked for and is no file. A folder needs its slash. */
  missing: string[];
  /** Exports again into the same folder, with these options. */
  publish: (options?: string[]) => void;
  stop: () => void;
}

export async function withStaticHost(use: (host: StaticHost) => Promise<void>): Promise<void> {
  const [root, missing] = [await mkdtemp(path.join(tmpdir(), "pencilmark-export-")), Array<string>()];
  const server = createServer((request, answer) => {
    const { pathname } = new URL(request.url ?? "", "http://host");
    const file = path.join(root, pathname.replace(/\/$/, "/index.html"));
    const headers = { "content-type": TYPES[path.extname(file)] ?? "text/plain", "cache-control": "max-age=600" };
    readFile(file).then(
      (bytes) => answer.writeHead(200, headers).end(bytes),
      () => (missing.push(pathname), answer.writeHead(404).end()),
    );
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/games`;
  const host: StaticHost = {
    url,
    missing,
    publish: (options = []) => execFileSync(BINARY, ["export", `${root}/games`, "--base-url", url, ...options]),
    stop: () => server.close().closeAllConnections(),
  };
  try {
    host.publish();
    await use(host);
  } finally {
    host.stop();
    await rm(root, { recursive: true, force: true });
  }
}
