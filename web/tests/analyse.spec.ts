import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import {
  START,
  board,
  button,
  choose,
  click,
  drag,
  expectAccessible,
  field,
  hurry,
  region,
  saved,
  start,
  status,
  tavola,
  test,
} from './table';

test('an edited position is analysed as the command line does, kept in the address, and played', async ({ page }) => {
  await hurry(page);
  await page.goto('./#/analyse');
  await drag(page, 24, 20);
  await click(page, 13, 'second');
  await click(page, 5, 'second');
  await field(page, 'Dice').selectOption({ label: 'to play 6-5' });
  await page.getByText('Cube and score').click();
  await page.getByLabel('Length').selectOption('7');
  await page.getByLabel('Red’s score').fill('4');
  await page.getByRole('combobox', { name: 'Cube' }).selectOption('2');

  const xgid = 'XGID=-b----E-C---dE---c-ea---AA:1:1:1:65:0:4:0:7:10';
  await expect(page).toHaveURL(new RegExp(`#/analyse/${xgid}$`));
  await page.reload();
  await expect(board(page)).toHaveAttribute('data-xgid', xgid);
  await expect(page.locator('[data-depth="4"]')).toBeVisible();
  const [best] = tavola('hint', xgid, '--depth', '4').moves;
  await expect(region(page, 'Findings').getByRole('row').nth(1)).toContainText(best.move);
  await expect(region(page, 'Findings').getByRole('row').nth(1)).toContainText(Math.abs(best.equity).toFixed(3));
  await expectAccessible(page);

  await button(page, 'Play the best').click();
  await expect(board(page)).toHaveAttribute('data-xgid', /:-1:00:/);
  await button(page, 'Undo').click();
  await button(page, 'Play from here').click();
  await start(page);
  await expect(status(page)).toContainText('Play 6-5');
  await expect(board(page)).toHaveAttribute('data-xgid', xgid.replace(':1:1:1:', ':0:0:1:').replace(/10$/, '0'));
});

test('copying works over plain http, as on a local network', async ({ page, baseURL }) => {
  await page.goto(`${String(baseURL).replace(/127.0.0.1|localhost/, 'lan.test')}#/analyse`);
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await choose(page, 'Share', 'XGID');
  await choose(page, 'Set up', 'All on the bar');
  await expect(field(page, 'XGID or GNU ID')).not.toHaveValue(RegExp(`^${START}:`));
  await field(page, 'XGID or GNU ID').press('ControlOrMeta+V');
  await expect(field(page, 'XGID or GNU ID')).toHaveValue(RegExp(`^${START}:`));
});

test('IDs are pasted and copied, and a bad one or an impossible board is explained', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.goto('./#/analyse');
  await field(page, 'XGID or GNU ID').fill('XGID=nonsense');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toContainText('That position cannot be read');
  await field(page, 'XGID or GNU ID').fill('4HPwATDgc/ABMA:cInlAAAAAAAE');
  await page.keyboard.press('Enter');
  await expect(board(page)).toHaveAttribute('data-xgid', `${START}:0:0:1:31:0:0:0:7:10`);
  await choose(page, 'Share', 'GNU ID');
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe('4HPwATDgc/ABMA:cInlAAAAAAAE');
  await field(page, 'XGID or GNU ID').fill('');
  await page.keyboard.press('Control+V');
  await expect(field(page, 'XGID or GNU ID')).toHaveValue(`${START}:0:0:1:31:0:0:0:7:10`);
  await choose(page, 'Set up', 'All on the bar');
  await expect(page.getByText('375 pips')).toHaveCount(2);

  await page.goto('./#/analyse/XGID=-A----------------------d-:0:0:1:00:0:0:0:0:10');
  await expect(page.getByText('4 pips')).toBeVisible();
  await drag(page, 1, 0);
  await expect(page.getByRole('status')).toContainText('one side has no checker left');
});

test('the cube has three equities, and the ticked plays are rolled out', async ({ page }) => {
  await page.goto('./#/analyse/XGID=-D----------------------d-:0:0:1:00:0:0:0:0:10');
  await expect(region(page, 'Findings').getByRole('heading')).toHaveText('Double, pass');
  await expect(region(page, 'Findings').getByRole('row')).toHaveCount(4);
  await page.goto('./#/analyse/XGID=-ABBBBB-----A------bbbbba-:0:0:1:62:0:0:0:0:10');
  await field(page, 'Games').selectOption('324');
  await button(page, 'Roll out 2 ticked').click();
  await expect(region(page, 'Rollout').getByRole('row', { name: /12\/.*±/ })).toHaveCount(2);
});

test('the 21 rolls make a heat map and a spreadsheet', async ({ page }) => {
  await page.goto('./#/analyse');
  await button(page, '21 rolls').click();
  await expect(page.getByRole('row', { name: /^6-1/ })).toContainText('13/7 8/7');
  await expectAccessible(page);
  const workbook = readFileSync(await saved(page, () => button(page, 'Spreadsheet').click()));
  expect(workbook.includes('xl/worksheets/sheet1.xml')).toBe(true);
  await page.getByRole('button', { name: /^4-2/ }).click();
  await expect(board(page)).toHaveAttribute('data-xgid', /:42:/);
});

test('a formula’s breakdown and choice follow its weights', async ({ page }) => {
  await page.goto('./#/analyse');
  await field(page, 'Analyst').selectOption('champion');
  const [best] = tavola('hint', `${START}:0:0:1:31:0:0:0:0:10`, '--player', 'champion').moves;
  await expect(region(page, 'Breakdown')).toContainText(`After ${best.move}`);
  await expect(page.locator('[data-total]')).toContainText(Math.abs(best.equity).toFixed(1));
  await expectAccessible(page);
  await page.getByLabel('G5:').fill('-900');
  await expect(region(page, 'Breakdown')).not.toContainText(`After ${best.move}`);
  await button(page, 'Save as a new player').click();
  await expect(field(page, 'Analyst')).toHaveValue('champion edited');
});
