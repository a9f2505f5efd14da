import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";

import UPNG from "upng-js";

import { ROOT } from "../support/server";

/** Flat colours and text lose nothing visible in a palette, and take a third of the bytes. */
export function shrink(png: Buffer): Buffer {
  const image = UPNG.decode(new Uint8Array(png).buffer);
  return Buffer.from(UPNG.encode(UPNG.toRGBA8(image), image.width, image.height, 256));
}

/** Writes a file, named from the workspace. */
export function save(name: string, bytes: Buffer): void {
  const file = path.join(ROOT, name);
  mkdirSync(path.dirname(file), { recursive: true });
  writeFileSync(file, bytes);
}

/** An icon file that holds one PNG. */
export function asIco(png: Buffer, size: number): Buffer {
  const header = Buffer.alloc(22);
  header.writeUInt16LE(1, 2); // an icon, not a cursor
  header.writeUInt16LE(1, 4); // one picture
  header.fill(size, 6, 8);
  header.writeUInt32LE(png.length, 14);
  header.writeUInt32LE(header.length, 18);
  return Buffer.concat([header, png]);
}
