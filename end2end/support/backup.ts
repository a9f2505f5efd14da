// Backups, made and read on the page of records.
import { readFile } from "node:fs/promises";

import { expect, type Page } from "@playwright/test";

import { button, visit } from "./site";

export async function exportBackup(page: Page): Promise<string> {
  await visit(page, "/stats");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Export a backup").click(),
  ]);
  expect(download.suggestedFilename()).toMatch(/^pencilmark-\d{4}-\d\d-\d\d\.json$/);
  return readFile(await download.path(), "utf8");
}

export async function importBackup(page: Page, text: string): Promise<void> {
  await visit(page, "/stats");
  const file = { name: "backup.json", mimeType: "application/json", buffer: Buffer.from(text) };
  await page.getByLabel("Import a backup").setInputFiles(file);
  await page.getByText(/^Imported|Nothing was changed/).waitFor();
}
