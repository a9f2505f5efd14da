// What the tests ask of a browser. Playwright drives only its own builds of Firefox and WebKit, so
// here it just runs the tests, and each of the system's browsers has a small driver.
import { onPath } from "../support/browser";
import type { Point } from "../support/device";

export interface Browser {
  /** Errors and warnings that its pages have reported since the last call. */
  takeFaults(): Promise<string[]>;
  open(url: string): Promise<void>;
  reload(): Promise<void>;
  /** Sizes the window, its own bars included. */
  resize(width: number, height: number): Promise<void>;
  /** Runs a function in the page. It can use nothing but its arguments. */
  run<Args extends string[], Result>(
    work: (...args: Args) => Result,
    ...args: Args
  ): Promise<Result>;
  /** The same, in the page's first frame. */
  runInFrame: Browser["run"];
  /** Clicks places with the mouse and presses keys, in turn. */
  act(...actions: { click?: Point; key?: string }[]): Promise<void>;
  /** The window's page as a PNG, in the screen's pixels. */
  screenshot(): Promise<Buffer>;
  /** The page as a PDF, on A4 with the browser's own margins. */
  print(): Promise<Buffer>;
  close(): Promise<void>;
}

/** A program's path, from its variable or else the PATH. */
export function program(name: string, debianPackage: string, variable?: string): string {
  const found = (variable && process.env[variable]) || onPath([name, name.replace("-esr", "")]);
  if (found) return found;
  const otherwise = variable ? `, or set ${variable}` : "";
  throw new Error(`${name} was not found: install ${debianPackage}${otherwise}`);
}
