import { type Page, expect } from '@playwright/test';
import { downloaded, drop, link } from './study';
import { button, expectAccessible, field, hurry, region, status, tavola, test } from './table';

const cell = (page: Page, name: string) => page.getByRole('button', { name: new RegExp(`^${name}, `) });
const playable = (page: Page) => page.getByRole('button', { name: /, playable$/ });
const moves = (page: Page) => region(page, 'Moves').getByRole('listitem').getByRole('button');

async function click(page: Page, ...names: string[]) {
  for (const name of names) await cell(page, name).click();
}

/** For two people. */
async function setUp(page: Page, game: string, position: string) {
  await page.goto(`./#/games/${game}/setup`);
  await field(page, 'Position').fill(position);
  await page.keyboard.press('Enter');
  await button(page, 'Play from here').click();
  await field(page, 'A person').check();
  await button(page, 'Start').click();
  await expect(status(page)).toContainText('to move');
}

test.beforeEach(({ page }) => hurry(page));

for (const [title, size] of [
  ['Checkers'],
  ['Othello'],
  ['Hex', '3 × 3'],
  ['Breakthrough', '5 × 2'],
  ['Konane', '4 × 4'],
]) {
  test(`${title} is played by mouse against a bot`, async ({ page }) => {
    await page.goto('./');
    await link(page, title).click();
    await button(page, 'New game').click();
    await field(page, 'Level 1').check();
    if (size) await page.getByRole('combobox').selectOption({ label: size });
    await button(page, 'Start').click();
    await expect(page.getByRole('dialog')).toBeHidden();
    // The small boards are played out, and the others given up.
    for (let picks = 0; size || picks < 6; picks++) {
      await expect(status(page)).toHaveText(/Your move|Jump on|wins/);
      if ((await status(page).innerText()).includes('wins')) break;
      await playable(page).first().click();
    }
    if (!size) {
      await button(page, 'Resign').click();
      await button(page, 'Resign the game').click();
    }
    await expect(status(page)).toContainText('wins');
    expect(await moves(page).count()).toBeGreaterThan(2);
    await expectAccessible(page);
  });
}

test('a multiple jump is entered hop by hop, and in Konane may stop early', async ({ page }) => {
  await setUp(page, 'checkers', 'B:W14,22,23,32:B9');
  await click(page, '9', '18');
  await expect(playable(page)).toHaveCount(2);
  await expect(moves(page)).toHaveCount(0);
  await click(page, '25');
  await expect(moves(page)).toHaveText(['9x18x25']);

  await setUp(page, 'konane', 'XO-O-/-----/-----/OX---/----- X');
  await click(page, 'a1', 'c1');
  await expect(cell(page, 'e1')).toHaveAccessibleName(/playable/);
  await button(page, 'Stop here').click();
  await expect(moves(page)).toHaveText(['a1-c1']);
});

test('moves are made by dragging and by keys, are undone, and outlast a reload', async ({ page }) => {
  await page.goto('./#/games/checkers');
  await cell(page, '11').dragTo(cell(page, '15'));
  await expect(moves(page)).toHaveText(['11-15', /-/]);
  await button(page, 'Undo').click();
  await expect(moves(page)).toHaveCount(0);

  await cell(page, '9').focus();
  for (const key of ['Enter', 'ArrowUp', 'Enter']) await page.keyboard.press(key);
  await expect(moves(page)).toHaveText(['9-13', /-/]);
  const before = await moves(page).allInnerTexts();
  await page.reload();
  await expect(moves(page)).toHaveText(before);
  await button(page, 'To the start').click();
  await expect(cell(page, '9')).toHaveAccessibleName(/Black/);
});

test('two people at Hex have the swap, and a pass in Othello is made and shown', async ({ page }) => {
  await page.goto('./#/games/hex');
  await button(page, 'New game').click();
  await field(page, 'A person').check();
  await button(page, 'Start').click();
  await expect(status(page)).toHaveText('Black to move');
  await click(page, 'c2');
  await button(page, 'Swap').click();
  await expect(cell(page, 'b3')).toHaveAccessibleName('b3, White');

  await setUp(page, 'othello', `XO------${'-'.repeat(16)}---XX------XX---${'-'.repeat(16)}XO------ X`);
  await click(page, 'c1');
  await expect(status(page)).toContainText('White has no move, and passes');
  await expect(moves(page)).toHaveText(['c1', 'pass']);
});

test('a position is set up by hand, a bad one is named, and the databases give its result', async ({ page }) => {
  await page.goto('./#/games/checkers/setup');
  await field(page, 'Position').fill('B:W40:B1');
  await page.keyboard.press('Enter');
  await expect(region(page, 'Set-up').getByRole('status')).toContainText('40');
  await expect(button(page, 'Analyse')).toBeDisabled();
  await button(page, 'Clear').click();
  await button(page, 'Black king').click();
  await click(page, '14', '15');
  await button(page, 'White king').click();
  await click(page, '32');
  await expect(field(page, 'Position')).toHaveValue('B:WK32:BK14,K15');
  await expectAccessible(page);
  await button(page, 'Analyse').click();
  await expect(page.getByRole('meter')).toContainText('Black wins with best play');
});

test('one game of a dropped PDN file is picked, reviewed and saved', async ({ page }) => {
  const game = (black: string, text: string) => `[Black "${black}"]\n[White "Second"]\n[Result "*"]\n\n${text} *\n\n`;
  await page.goto('./');
  await drop(page, {
    'club.pdn':
      game('Quiet', '1. 11-15 23-19') + game('Rash', '1. 11-15 22-17 2. 15-18 23x14 3. 9x18 24-19 4. 18-22 25x18'),
  });
  await page.getByRole('button', { name: /Rash/ }).click();
  await expect(moves(page)).toHaveCount(8);
  await expect(region(page, 'Review').getByRole('progressbar')).toBeHidden();
  // It gives a man away.
  await expect(moves(page).nth(6)).toHaveText(/18-22.*−\d+%/);
  await expectAccessible(page);
  await button(page, 'Records').click();
  const { path } = await downloaded(button(page, 'Save as .pdn'));
  expect(tavola('info', path)).toMatchObject({ game: 'checkers', games: 1, moves: 8 });
});

test('the lab makes checkers players, which can be stopped, resumed, saved and played', async ({ page }) => {
  await page.goto('./#/lab/samuel');
  await field(page, 'Games').fill('128');
  await field(page, 'Depth').fill('1');
  await button(page, 'Start').click();
  const { path } = await downloaded(button(page, 'Weights'));
  expect(tavola('hint', '--game', 'checkers', '--player', `${path},depth=2`).moves.length).toBeGreaterThan(0);

  await link(page, 'Blondie').click();
  await field(page, 'Generations').fill('10000');
  await field(page, 'Depth').fill('1');
  await button(page, 'Start').click();
  const done = async () => Number(await page.getByRole('progressbar').getAttribute('value'));
  for (const next of ['Resume', 'Play against it']) {
    const before = await done();
    await expect.poll(done).toBeGreaterThan(before + 1);
    await button(page, 'Stop').click();
    await button(page, next).click();
  }
  await expect(region(page, 'Controls')).toContainText('My Blondie');
  await click(page, '11', '15');
  await expect(moves(page)).toHaveCount(2);
  await button(page, 'New game').click();
  await expect(field(page, 'My Samuel')).toBeVisible();
});

test('each game has the signature of the command line', async ({ page }) => {
  await page.goto('./#/signatures');
  const measured: { game: string }[] = JSON.parse(await page.locator('output').innerText());
  expect(measured).toHaveLength(5);
  for (const { game, ...figures } of measured) {
    expect(tavola('bench', '--game', game, '--player', 'level4'), game).toMatchObject(figures);
  }
});
