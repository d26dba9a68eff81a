import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { GALAXY, downloaded, drop, link } from './study';
import { START, button, drag, expectAccessible, tavola, test } from './table';

const galaxy = readFileSync(GALAXY, 'utf8');

test('a Galaxy file dropped anywhere is rated as on the command line, and keeps its comments', async ({ page }) => {
  await page.goto('./');
  await drop(page, { 'final.txt': galaxy });
  const [white, red] = tavola('review', GALAXY).players;
  const rating = page.getByRole('region', { name: 'White’s rating' });
  await expect(rating).toContainText(`PR ${white.pr.toFixed(1)}`);
  await expect(page.getByRole('region', { name: 'Red’s rating' })).toContainText(`${red.blunders} blunders`);
  await expect(page.getByRole('img', { name: /White’s chance of winning the match/ })).toBeVisible();

  await button(page, 'Next error').click();
  await expect(page.getByRole('list', { name: 'Candidates' })).toContainText('played ?');
  await page.getByRole('textbox', { name: 'Comment' }).fill('<b>Too</b> timid');
  await expectAccessible(page);

  await button(page, 'More').click();
  await button(page, 'Review again…').click();
  await page.getByRole('combobox', { name: 'Judge' }).selectOption('reference');
  await button(page, 'Review').click();
  await expect(page.getByRole('img', { name: /by reference/ })).toBeVisible();
  await page.reload();
  await page.getByRole('button', { name: /✎/ }).click();
  await expect(page.getByRole('textbox', { name: 'Comment' })).toHaveValue('<b>Too</b> timid');

  await button(page, 'More').click();
  const { path, bytes } = await downloaded(button(page, 'With analysis (.tavola)'));
  expect(bytes.toString()).toContain('comment = "<b>Too</b> timid"');
  expect(tavola('info', path).score).toEqual([3, 2]);
});

test('many files fill the library, the progress chart and the drill', async ({ page }) => {
  await page.goto('./#/lab');
  const firstGame = galaxy.split(' Game 2')[0].replace('casual_bot', 'rival').replace('casual_bot', 'rival');
  await drop(page, { 'a.txt': galaxy, 'again.txt': galaxy, 'b.txt': firstGame, 'diary.txt': 'Dear diary' });
  await expect(page.getByText('2 files added, 1 here already, 1 refused')).toBeVisible();
  await expect(page.getByText('diary.txt: this is not a backgammon record')).toBeVisible();
  await expect(page.getByRole('list', { name: 'Matches' }).getByText(/^PR /)).toHaveCount(4);
  await expectAccessible(page);
  await button(page, 'Report').click();
  expect((await downloaded(button(page, 'Figures (.csv)'))).bytes.toString()).toContain('intermediate_bot,all');

  await link(page, 'Progress').click();
  await expect(page.getByRole('button', { name: 'intermediate_bot' })).toBeVisible();
  await expect(page.getByRole('row')).toHaveCount(3);
  await expectAccessible(page);

  await link(page, 'Drill').click();
  const { blunders } = tavola('review', GALAXY).players[0];
  await expect(page.getByText(`${blunders} positions, 0 learned`)).toBeVisible();
  await link(page, 'Drill your blunders').click();
  await expect(page.getByRole('heading', { name: /^White / })).toBeVisible();
});

test('a set of positions is passed on as a file, and a wrong answer is asked again', async ({ page }) => {
  await page.goto('./#/review/drills');
  await page.getByLabel('Name of a new set').fill('Openings');
  await button(page, 'Make the set').click();
  await page
    .getByLabel('XGIDs or GNU IDs')
    .fill(`${START}:0:0:1:00:0:0:0:0:10 # Patience\n${START}:0:0:1:31:0:0:0:0:10`);
  await button(page, 'Add').click();
  await expect(link(page, 'Analyse position 1')).toBeVisible();
  await expectAccessible(page);
  const { bytes } = await downloaded(button(page, 'Download'));
  await button(page, 'Delete…').click();
  await button(page, 'Delete').click();
  await expect(page.getByRole('heading', { name: 'Sets of positions' })).toBeVisible();

  await drop(page, { 'from a friend': bytes });
  await expect(page.getByRole('heading', { name: 'Openings', level: 2 })).toBeVisible();
  await page.locator('.button', { hasText: 'Drill' }).click();
  await button(page, 'Double').click();
  await expect(page.getByRole('heading', { name: /That loses/ })).toBeVisible();
  await expect(page.getByText('Patience')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Next').click();
  await page.getByRole('heading', { name: 'White to play' }).waitFor();
  await drag(page, 8, 5);
  await expect(button(page, 'Undo')).toBeEnabled();
  await drag(page, 6, 5);
  await button(page, 'Confirm').click();
  await expect(page.getByRole('heading', { name: '✓ Right' })).toBeVisible();
  await button(page, 'Next').click();
  await button(page, 'No double').click();
  await expect(page.getByRole('heading', { name: '✓ Right' })).toBeVisible();
  await button(page, 'Next').click();
  await expect(page.getByText('1 of 2 right at the first try')).toBeVisible();
});

test('a match is typed in, corrected after a reload, and reviewed', async ({ page }) => {
  await page.goto('./#/review/type');
  await page.getByLabel('White').fill('Ann');
  await page.getByLabel('Points').fill('3');
  await button(page, 'Start typing').click();
  await page.getByText('Opening roll: Ann’s die').waitFor();
  const moves = page.getByRole('group', { name: 'Moves' }).getByRole('button');
  await page.keyboard.type('316142dp');
  await expect(moves).toHaveText(['31: 8/5 6/5', '61: 13/7 8/7', '42: 8/4 6/4', 'Doubles to 2', 'Passes']);

  await page.reload();
  await moves.nth(1).click();
  await expect(page.getByText('Pick another play')).toBeVisible();
  await expectAccessible(page);
  await page.keyboard.type('53');
  await page
    .getByRole('group', { name: 'Plays' })
    .getByRole('button', { name: /^13\/5/ })
    .click();
  await expect(moves).toHaveText(['31: 8/5 6/5', '53: 13/5', '42: 8/4 6/4', 'Doubles to 2', 'Passes']);

  await page.keyboard.type('16');
  await button(page, 'Save and review').click();
  await expect(page.getByRole('region', { name: 'White’s rating' })).toContainText('Ann');
  await expect(moves.last()).toHaveText('61: 13/7 8/7');
});
