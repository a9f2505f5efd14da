// Runs the deployment examples from docs/, with loopback ports and a folder in place of the system's.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { type AddressInfo, connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import path from "node:path";

import { expect } from "@playwright/test";

import { BINARY, ROOT, type Server, startWith } from "./server";

const example = (name: string) => readFileSync(path.join(ROOT, "docs/deployment", name), "utf8");

/** Starts the binary with the command line of the systemd unit, and any further options. */
export function startReplica(options: string[] = []): Promise<Server> {
  const args = /^ExecStart=\S+ (.+)$/m.exec(example("pencilmark@.service"))?.[1] ?? "";
  return startWith(BINARY, [...args.replace("%i", "0").split(" "), ...options]);
}

export interface Proxy extends Server {
  accessLog(): string;
}

export function startNginx(first: Server, second: Server): Promise<Proxy> {
  return runNginx("https", (port, folder) => {
    const certificate = `req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -keyout key.pem -out fullchain.pem`;
    execFileSync("openssl", certificate.split(" "), { cwd: folder, stdio: "pipe" });
    return example("nginx.conf")
      .replace(":3001 ", `:${first.port} `)
      .replace(":3002 ", `:${second.port} `)
      .replace("listen 443", `listen 127.0.0.1:${port}`)
      .replace("listen 80", `listen unix:${folder}/http.socket`)
      .replaceAll(/\/etc\/ssl\/pencilmark|\/var\/log\/nginx/g, folder);
  });
}

/** Another site, with this server under /games/. Its log has each request that is not for the games. */
export function startNginxAround(games: Server): Promise<Proxy> {
  return runNginx(
    "http",
    (port, folder) => `server {
      listen 127.0.0.1:${port};
      access_log ${folder}/pencilmark.log;
      location / { default_type text/html; return 200 '<link rel="icon" href="data:,">The other site'; }
      location ~ \\.js$ { return 404; }
      ${example("sub-path.conf").replace(":3001;", `:${games.port};`)}
    }`,
  );
}

async function runNginx(scheme: string, configure: (port: number, folder: string) => string): Promise<Proxy> {
  const [folder, port] = [await mkdtemp(path.join(tmpdir(), "pencilmark-nginx-")), await freePort()];
  const site = configure(port, folder);
  const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
    .map((kind) => `${kind}_temp_path ${folder}/${kind};`)
    .join("\n");
  writeFileSync(
    path.join(folder, "nginx.conf"),
    `daemon off; master_process off; pid ${folder}/pid; events {}
     http { access_log off; ${temporary}\n${site} }`,
  );

  const nginx = spawn("nginx", ["-p", folder, "-c", "nginx.conf", "-e", "stderr"], {
    env: { PATH: `${process.env.PATH ?? ""}:/usr/sbin` },
    stdio: ["ignore", "ignore", "inherit"],
  });
  const exit = once(nginx, "exit");
  await expect(() => once(connect(port, "127.0.0.1").end(), "connect")).toPass({ timeout: 10_000 });
  return {
    url: `${scheme}://127.0.0.1:${port}`,
    port,
    accessLog: () => readFileSync(path.join(folder, "pencilmark.log"), "utf8"),
    async stop() {
      nginx.kill("SIGTERM");
      await exit;
      await rm(folder, { recursive: true, force: true });
    },
  };
}

async function freePort(): Promise<number> {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return port;
}
