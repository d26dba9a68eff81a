import { readFileSync } from 'node:fs';
import { type Page, expect } from '@playwright/test';
import { GALAXY, downloaded, drop, link } from './study';
import { button, rows, test } from './table';

const FILES = { 'final.txt': readFileSync(GALAXY), 'kept.formula': readFileSync('../players/champion.formula') };
const ratings = (page: Page) => page.getByRole('list', { name: 'Matches' }).getByText(/^PR /);

async function restore(page: Page, file: string) {
  await button(page, 'Settings').click();
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, 'Restore…').click()]);
  await chooser.setFiles(file);
}

const FAILURES = {
  'The browser’s storage is full': () => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
  },
  'The browser refuses to store anything': () => {
    IDBFactory.prototype.open = () => {
      throw new DOMException('', 'SecurityError');
    };
  },
};

for (const [message, breakStorage] of Object.entries(FAILURES)) {
  test(`“${message}” is said, and a backup saves the work for another browser`, async ({ page, browser }) => {
    await page.addInitScript(breakStorage);
    await page.goto('./#/review');
    await drop(page, FILES);
    await expect(page.getByRole('alert').filter({ hasText: message })).toBeVisible();
    await expect(ratings(page)).toHaveCount(2);
    const { path } = await downloaded(button(page, 'Back up now'));

    const other = await browser.newPage();
    await other.goto(page.url());
    await restore(other, path);
    await expect(ratings(other)).toHaveText(await ratings(page).allTextContents());
    await link(other, 'Lab').click();
    await expect(link(other, 'kept')).toBeVisible();
    await other.close();
  });
}

test('restoring an older backup, or a file that is none, loses nothing', async ({ page }) => {
  await page.goto('./#/review');
  await button(page, 'Settings').click();
  const { path } = await downloaded(button(page, 'Back up everything'));
  await page.keyboard.press('Escape');
  await drop(page, FILES);
  await expect(ratings(page)).toHaveCount(2);

  await restore(page, GALAXY);
  await expect(page.getByText('galaxy.txt is not a Tavola backup').first()).toBeVisible();
  await page.keyboard.press('Escape');
  await Promise.all([page.waitForEvent('load'), restore(page, path)]);
  await expect(ratings(page)).toHaveCount(2);
});

test('a version 1 backup opens whole, and its stopped job goes on', async ({ page }) => {
  await page.goto('./#/review');
  await Promise.all([page.waitForEvent('load'), restore(page, '../tests/fixtures/browser-1.tavola-backup')]);
  await expect(ratings(page)).toHaveCount(2);
  await link(page, 'Drill').click();
  await expect(page.getByText('Openings')).toBeVisible();
  await page.goto('./#/play');
  await expect(rows(page).first()).toBeVisible();
  await page.goto('./#/games/othello');
  await expect(rows(page).first()).toContainText('f5');
  await page.goto('./#/lab');
  await expect(link(page, 'kept')).toBeVisible();
  await page.goto('./#/lab/train');
  const games = async () => parseInt((await page.getByText(/^[\d,]+ of 800,000 games/).innerText()).replace(',', ''));
  const stored = await games();
  expect(stored).toBeGreaterThan(0);
  await button(page, 'Resume').click();
  await expect.poll(games).not.toBe(stored);
  expect(await games()).toBeGreaterThan(stored);
});

test('a version 1 set of positions opens', async ({ page }) => {
  await page.goto('./');
  await drop(page, { 'set.positions': readFileSync('../tests/fixtures/set-1.positions') });
  await expect(page.getByRole('heading', { name: 'Openings', level: 2 })).toBeVisible();
  await expect(link(page, 'Analyse position 2')).toBeVisible();
});
