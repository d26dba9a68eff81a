import { readFileSync } from 'node:fs';
import { type Page, expect } from '@playwright/test';
import { strFromU8, unzipSync } from 'fflate';
import { downloaded, drop, link } from './study';
import { START, button, expectAccessible, field, hurry, playUntil, tavola, test } from './table';

const OPENING = `${START}:0:0:1:31:0:0:0:0:10`;
const LONG = { timeout: 120_000 };

const done = async (page: Page) =>
  Number(await page.getByRole('progressbar', { name: 'Progress' }).evaluate((bar: HTMLProgressElement) => bar.value));
const finished = (page: Page) => expect(page.getByText('Finished', { exact: true })).toBeVisible(LONG);

async function startWithSeed(page: Page, seed: number) {
  if (!(await field(page, 'Seed').isVisible())) await page.getByText('More settings').click();
  await field(page, 'Seed').fill(String(seed));
  await button(page, 'Start').click();
}

async function trainLikeReference(page: Page, name: string) {
  await page.getByLabel('Name').fill(name);
  await page.getByLabel('Copy the recipe of').selectOption('reference');
  await expect(field(page, 'Lambda')).toHaveValue('0.7');
  await field(page, 'Games').fill('6000');
  await field(page, 'Units a layer').fill('32');
  await startWithSeed(page, 7);
  await expect(page.getByRole('heading', { name })).toBeVisible();
}

test('a net trained through a reload and a stop is that of an unbroken run, and can be played', async ({ page }) => {
  await hurry(page);
  await page.goto('./#/lab/train');
  await trainLikeReference(page, 'Whole');
  await finished(page);
  const whole = await downloaded(button(page, 'Net file'));

  await trainLikeReference(page, 'Broken');
  await expect.poll(() => done(page), { ...LONG, intervals: [20] }).toBeGreaterThan(0);
  await button(page, 'Stop').click();
  await button(page, 'Resume').click();
  const before = await done(page);
  await expect.poll(() => done(page), { ...LONG, intervals: [20] }).toBeGreaterThan(before);
  await page.reload();
  await expect(button(page, 'Stop')).toBeVisible();
  expect(await done(page)).toBeGreaterThanOrEqual(before);
  await finished(page);
  await expectAccessible(page);
  expect((await downloaded(button(page, 'Net file'))).bytes.equals(whole.bytes)).toBe(true);
  expect(tavola('hint', OPENING, '--player', whole.path).moves.length).toBeGreaterThan(0);

  await button(page, 'Play against it').click();
  await expect(page.locator('.name', { hasText: 'Broken' })).toBeVisible();
  await playUntil(page, 'Next game', 'Rematch');
});

test('a net from the command line is a player, and leaves the page unchanged', async ({ page }) => {
  const path = test.info().outputPath('native.safetensors');
  tavola('train', '--recipe', 'classic', '--games', '64', '--width', '12', '--seed', '5', '--out', path);
  await page.goto('./#/review');
  await drop(page, { 'native.safetensors': readFileSync(path) });
  await expect(page.getByRole('row', { name: 'Units a layer 12' })).toBeVisible();
  await expectAccessible(page);
  await page.reload();
  const bytes = readFileSync(path);
  expect((await downloaded(button(page, 'Export'))).bytes.equals(bytes)).toBe(true);

  await button(page, 'Compete').click();
  await field(page, 'Matches').fill('40');
  await startWithSeed(page, 3);
  await finished(page);
  const inPage = JSON.parse((await downloaded(button(page, 'JSON'))).bytes.toString());
  const native = tavola('compete', path, 'reference', '--matches', '40', '--seed', '3', '--no-luck');
  expect([inPage.wins, inPage.games, inPage.points_per_game.mean]).toEqual([
    native.wins,
    native.games,
    native.points_per_game.mean,
  ]);
});

test('a stopped tournament gives a spreadsheet, and no other job starts beside it', async ({ page }) => {
  await page.goto('./#/lab/tournament');
  await button(page, 'All').click();
  await expect(page.getByRole('checkbox', { checked: false })).toHaveCount(0);
  await button(page, 'None').click();
  for (const name of ['Origin', 'Champion', 'Random']) await page.getByRole('checkbox', { name }).check();
  await field(page, 'Matches a pair').fill('1000000');
  await button(page, 'Start').click();
  await expect(page.getByText(/About .* left/)).toBeVisible(LONG);
  await link(page, 'Evolve').click();
  await expect(button(page, 'Start')).toBeDisabled();
  await link(page, 'Tournament of 3').click();
  await button(page, 'Stop').click();
  await expect(page.getByRole('list', { name: 'Standings' }).getByRole('listitem').last()).toContainText('random');

  const sheets = unzipSync((await downloaded(button(page, 'Spreadsheet'))).bytes);
  expect(strFromU8(sheets['xl/sharedStrings.xml'])).toContain('champion');
  const played = [...strFromU8(sheets['xl/worksheets/sheet2.xml']).matchAll(/<c r="C[2-9]"[^>]*><v>(\d+)/g)];
  expect(played).toHaveLength(3);
  expect(played.reduce((sum, [, count]) => sum + Number(count), 0)).toBe(await done(page));
  await expectAccessible(page);
});

test('edited weights make a player that is in every menu, and evolves', async ({ page }) => {
  await page.goto('./#/lab/players/champion');
  const weight = page.getByRole('spinbutton', { name: /^G5/ });
  const usual = await weight.inputValue();
  await weight.fill('1');
  await button(page, 'Restore defaults').click();
  await expect(weight).toHaveValue(usual);
  await weight.fill('-77');
  await page.getByLabel('Name to save it under').fill('=Mine, all mine');
  await button(page, 'Save as new').click();
  await expect(page.getByRole('heading', { name: 'Mine all mine' })).toBeVisible();
  await expectAccessible(page);
  expect((await downloaded(button(page, 'Export'))).bytes.toString()).toMatch(/G5 += +-77 /);

  await button(page, 'Evolve').click();
  await expect(page.getByRole('combobox', { name: 'Start from' })).toHaveValue('Mine all mine');
  await field(page, 'Generations').fill('3');
  await button(page, 'Start').click();
  await finished(page);
  await expectAccessible(page);
  await link(page, 'Tournament').click();
  await expect(page.getByRole('group', { name: 'Yours' }).getByRole('checkbox')).toHaveCount(2);
});
