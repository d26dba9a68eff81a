import { readFileSync } from 'node:fs';
import { type Page, expect } from '@playwright/test';
import {
  board,
  button,
  choose,
  field,
  hurry,
  playUntil,
  region,
  rows,
  saved,
  start,
  startFrom,
  status,
  test,
} from './table';

/** Each roll as its side's initial and its dice, such as W53. */
async function rolls(page: Page): Promise<string[]> {
  return rows(page).evaluateAll((items) =>
    items.flatMap((row) => {
      const dice = row.querySelector('b')?.textContent;
      return dice ? `${row.querySelector('.disc')?.ariaLabel?.[0]}${dice}` : [];
    }),
  );
}

const swapped = (roll: string) => (roll.startsWith('W') ? 'R' : 'W') + roll.slice(1);
const over = (page: Page) => expect(region(page, 'Result')).toBeVisible();

function expectSameStart(a: string[], b: string[]) {
  const shared = Math.min(a.length, b.length);
  expect(shared).toBeGreaterThan(10);
  expect(a.slice(0, shared)).toEqual(b.slice(0, shared));
}

test('a duplicate swaps the dice, and a second one restores them', async ({ page }) => {
  await hurry(page);
  await page.goto('./#/play');
  await start(page, { white: 'beginner', red: 'advanced', length: 1 });
  await over(page);
  const original = await rolls(page);
  for (const [label, expected] of [
    ['Duplicate', original.map(swapped)],
    ['Original dice', original],
  ] as const) {
    await button(page, 'Duplicate').click();
    await expect(field(page, 'Line')).toContainText(label);
    await over(page);
    expectSameStart(await rolls(page), [...expected]);
  }
});

test('time travel goes on with the same dice or fresh ones, and keeps the original line', async ({ page }) => {
  await hurry(page);
  await page.goto('./#/play');
  await start(page, { white: 'beginner', red: 'advanced', length: 1, seed: '3' });
  await over(page);
  const [moves, original] = [await rows(page).allInnerTexts(), await rolls(page)];

  await button(page, 'First').click();
  await expect(page.getByText('167 pips')).toHaveCount(2);
  await button(page, 'Forward').click();
  await page.keyboard.press('ArrowDown');
  await button(page, 'Back').click();
  await expect(rows(page).nth(1).getByRole('button')).toHaveAttribute('aria-current', 'true');
  await button(page, 'Last').click();
  await over(page);

  await choose(page, 'More', 'Change players');
  await page.getByRole('combobox', { name: 'White', exact: true }).selectOption('origin');
  await button(page, 'Change').click();
  for (const dice of ['Same dice', 'Fresh dice']) {
    await rows(page).nth(6).click();
    await button(page, dice).click();
    await over(page);
    const [later, now] = [await rows(page).allInnerTexts(), await rolls(page)];
    expect(later.slice(0, 6)).toEqual(moves.slice(0, 6));
    expect(later).not.toEqual(moves);
    if (dice === 'Same dice') expectSameStart(now, original);
    else expect(now.slice(6, 16)).not.toEqual(original.slice(6, 16));
    await field(page, 'Line').selectOption('0');
    expect(await rows(page).allInnerTexts()).toEqual(moves);
  }
});

test('restarting a game from a set-up repeats its position, first player and first roll', async ({ page }) => {
  await hurry(page);
  await startFrom(page, 'XGID=-a----E-C---eE-a-c-e----B-:0:0:-1:00:0:0:0:0:10', { red: '' });
  await expect(status(page)).toContainText('Red: play');
  const first = await board(page).getAttribute('data-xgid');
  await playUntil(page, 'Confirm');
  await button(page, 'Confirm').click();
  await choose(page, 'More', 'Restart');
  await expect(board(page)).toHaveAttribute('data-xgid', first ?? '');
  await expect(rows(page)).toHaveCount(0);
});

test('a loaded record brings its players back, even a formula that is not here', async ({ page }) => {
  await hurry(page);
  await page.goto('./#/play');
  await start(page, { white: 'origin', red: 'casual', length: 1 });
  await over(page);
  const moves = await rows(page).allInnerTexts();
  const text = readFileSync(await saved(page, () => choose(page, 'Records', '.tavola')), 'utf8');

  const open = async (record: string) => {
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), choose(page, 'Records', 'Open')]);
    await chooser.setFiles({ name: 'match.tavola', mimeType: 'text/plain', buffer: Buffer.from(record) });
  };
  await open('Not a record');
  await expect(page.getByRole('alert')).toContainText('not a backgammon record');
  await open(text.replaceAll('"origin"', '"stranger"'));
  await expect(page.getByText('stranger', { exact: true })).toBeVisible();
  await rows(page).first().click();
  await button(page, 'Same dice').click();
  await over(page);
  expect(await rows(page).allInnerTexts()).toEqual(moves);
});
