/** Files in and out of the page. */
import { readFileSync } from 'node:fs';
import { type Locator, type Page, test } from '@playwright/test';

export const GALAXY = 'tests/records/galaxy.txt';

/** Drops files, given by name, on the page as it stands. */
export async function drop(page: Page, files: Record<string, Buffer | string>) {
  const encoded = Object.entries(files).map(([name, content]) => [name, Buffer.from(content).toString('base64')]);
  const dataTransfer = await page.evaluateHandle((given) => {
    const data = new DataTransfer();
    for (const [name, text] of given)
      data.items.add(new File([Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0))], name));
    return data;
  }, encoded);
  await page.locator('header').dispatchEvent('drop', { dataTransfer });
}

export async function downloaded(control: Locator) {
  const [download] = await Promise.all([control.page().waitForEvent('download'), control.click()]);
  const path = test.info().outputPath(download.suggestedFilename());
  await download.saveAs(path);
  return { path, bytes: readFileSync(path) };
}

export const link = (page: Page, name: string) => page.getByRole('link', { name, exact: true });
