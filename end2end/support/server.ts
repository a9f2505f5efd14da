// Servers that a test starts and stops by itself, apart from the one that all tests share.
import { spawn } from "node:child_process";
import { once } from "node:events";
import path from "node:path";

export const ROOT = path.resolve(import.meta.dirname, "../..");

/** A relative PENCILMARK_BINARY starts from the workspace. */
export const BINARY = path.resolve(ROOT, process.env.PENCILMARK_BINARY ?? "target/dist/pencilmark");

/** Options for `serve` that make the binary a build with another id, as a later release is. */
export const NEXT_BUILD = ["--build-label", "next"];

export interface Server {
  url: string;
  port: number;
  /** Stops it with SIGTERM and waits until it has gone. Stopping twice does no harm. */
  stop(): Promise<void>;
}

/** Starts a server on a free port, or on that of a stopped one to take its place. */
export function startServer(binary = BINARY, port = 0): Promise<Server> {
  return startWith(binary, ["serve", "--addr", `127.0.0.1:${port}`]);
}

/** The same, for the binary under test as a later build. */
export function startNextBuild(port = 0): Promise<Server> {
  return startWith(BINARY, ["serve", "--addr", `127.0.0.1:${port}`, ...NEXT_BUILD]);
}

export async function startWith(binary: string, args: string[]): Promise<Server> {
  const child = spawn(binary, args, {
    env: { PENCILMARK_LOG: "warn" },
    stdio: ["ignore", "pipe", "inherit"],
  });
  const exit = once(child, "exit");
  const greeting = await Promise.race([once(child.stdout, "data"), exit]);
  const url = /http:\S+/.exec(String(greeting))?.[0];
  if (!url) throw new Error(`${binary} did not start`);
  return {
    url,
    port: Number(new URL(url).port),
    async stop() {
      child.kill("SIGTERM");
      await exit;
    },
  };
}
