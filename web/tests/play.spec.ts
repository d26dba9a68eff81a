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
  nextTask,
  playUntil,
  region,
  rows,
  saved,
  start,
  startFrom,
  status,
  tavola,
  test,
} from './table';

test('a whole match is played by mouse, saved in each format, and reviewed', async ({ page }) => {
  await hurry(page, { autoSave: true });
  await page.goto('./#/play');
  await expectAccessible(page);
  await start(page, { length: 3 });
  await playUntil(page, 'Rematch');
  await expect(region(page, 'Result')).toContainText('Intermediate wins the match');
  await expectAccessible(page);

  for (const ending of ['.mat', '.sgf', '.tavola']) {
    const info = tavola('info', await saved(page, () => choose(page, 'Records', ending)));
    expect(info).toMatchObject({ players: ['You', 'intermediate'], length: 3, illegal: 0, warnings: [] });
    expect(info.score[1]).toBe(3);
    expect(info.moves).toBeGreaterThan(10);
  }
  await choose(page, 'More', 'Check the dice');
  await expect(page.locator('[data-seed]')).toHaveText('1');
  await page.keyboard.press('Escape');
  await button(page, 'Review').click();
  await expect(page).toHaveURL(/#\/review\/match\//);
});

test('a game is played by keyboard alone, and announced', async ({ page }) => {
  await hurry(page);
  await page.goto('./#/play');
  await start(page, { length: 1, red: 'casual', seed: '2' });
  const KEYS: Record<string, string[]> = { Roll: ['Space'], Confirm: ['Space'], Take: ['t'], Accept: ['a'] };
  for (let task = await nextTask(page); task !== 'Rematch'; task = await nextTask(page)) {
    for (const key of KEYS[task] ?? ['ArrowRight', 'Enter']) await page.keyboard.press(key);
  }
  expect(await rows(page).count()).toBeGreaterThan(20);
  await expect(page.locator('[data-announcements]')).toContainText(/(You|Casual): \d-\d, \w+ to .*wins? the match/);
});

test('checkers move by drag and by clicks in every view, and can be taken back', async ({ page }) => {
  await hurry(page);
  await startFrom(page, `${START}:0:0:1:31:0:0:0:5:10`);
  await drag(page, 13, 12);
  await expect(button(page, 'Undo')).toBeDisabled();
  for (const view of ['Red’s', 'Home boards', 'Outer boards', 'Magriel’s', 'White’s']) {
    await choose(page, 'Board view and pictures', view);
    await drag(page, 24, 20);
    await expect(page.getByText('163 pips')).toBeVisible();
    await button(page, 'Undo').click();
    await button(page, 'Undo').click();
  }
  await click(page, 8);
  await expect(page.locator('.target')).toHaveCount(3);
  await click(page, 5);
  await expect(button(page, 'Confirm')).toBeDisabled();
  // With one die left the destination is unique.
  await click(page, 6);
  await button(page, 'Confirm').click();
  await expect(rows(page).first()).toContainText('31 8/5 6/5');
});

test('the tutor holds a blunder back, and a hint is shown and played', async ({ page }) => {
  await hurry(page, { tutor: true, scores: true });
  await startFrom(page, `${START}:0:0:1:42:1:2:0:5:10`, { red: 'champion' });
  await drag(page, 6, 2);
  await drag(page, 6, 4);
  await button(page, 'Confirm').click();
  await expect(status(page)).toContainText('There is better');
  await expect(rows(page)).toHaveCount(0);
  await button(page, 'Show me').click();
  const best = region(page, 'Hint').getByRole('button').first();
  await expect(best).toContainText('8/4 6/4');
  await expect(board(page).locator('.arrow')).toHaveCount(2);
  await expectAccessible(page);
  await best.click();
  await button(page, 'Confirm').click();
  // The formula opponent scores both sides' plays.
  await expect(rows(page).getByTitle('White’s score, by champion')).toHaveCount(2);
});

test('a reload in mid-game, and in mid-move, loses nothing', async ({ page }) => {
  await hurry(page);
  await page.goto('./#/play');
  await start(page);
  await playUntil(page, 'Roll');
  await playUntil(page, 'Confirm');
  const shown = async () => [await board(page).locator('desc').textContent(), await rows(page).allInnerTexts()];
  const before = await shown();
  await page.reload();
  await expect(button(page, 'Confirm')).toBeEnabled();
  expect(await shown()).toEqual(before);
  await button(page, 'Confirm').click();
  await playUntil(page, 'Confirm');
});

test('the cube goes both ways, and its answers are not where Roll is', async ({ page }) => {
  await hurry(page);
  await startFrom(page, 'XGID=-D----------------------d-:0:0:1:00:0:0:0:0:10', { red: 'expert', cube: true });
  const roll = await button(page, 'Roll').boundingBox();
  await button(page, 'Double').click();
  await expect(region(page, 'Result')).toContainText('You win 1 point');
  await button(page, 'Duplicate').click();
  await expect(region(page, 'Offer')).toContainText('Expert doubles to 2');
  const offer = await region(page, 'Offer').boundingBox();
  expect(offer && offer.x + offer.width).toBeLessThan(roll?.x ?? 0);
  await button(page, 'Take').click();
  await playUntil(page, 'Next game');
  await expect(region(page, 'Result')).toContainText('A single game: 1 × the cube’s 2 = 2 points');
});

test('a cheap resignation is refused, a dance is shown, and conceding ends the match', async ({ page }) => {
  await hurry(page, { autoRoll: false, speed: 1 });
  await startFrom(page, 'XGID=---CCCC---------aaabbbbbbC:1:1:1:00:0:0:0:7:10', { cube: true });
  await button(page, 'Resign').click();
  await button(page, 'Offer a single game').click();
  await expect(rows(page).last()).toContainText('Refuses');
  await button(page, 'Roll').click();
  await expect(status(page)).toContainText(/You cannot move with \d-\d/);
  await nextTask(page);
  await button(page, 'Resign').click();
  await button(page, 'Concede the whole match').click();
  await expect(region(page, 'Result')).toContainText('Intermediate wins the match');
});

test('two people share the screen with real dice, and forced plays make themselves', async ({ page }) => {
  await hurry(page, { autoMove: true });
  await page.goto('./#/play');
  await field(page, 'Red').selectOption('');
  await page.getByLabel('Doubling cube').uncheck();
  await page.getByText('Dice', { exact: true }).click();
  await page.getByLabel('Real dice').check();
  await button(page, 'Start').click();
  await button(page, '1').click();
  await page.keyboard.press('6');
  await expect(status(page)).toContainText('Red: play 6-1');
  await drag(page, 13, 7, 'second');
  await drag(page, 8, 7, 'second');
  await button(page, 'Confirm').click();
  await expect(status(page)).toContainText('Enter White’s dice');

  await page.goto('./#/analyse/XGID=-------------A----------d-:0:0:1:66:0:0:0:0:10');
  await button(page, 'Play from here').click();
  page.once('dialog', (dialog) => dialog.accept());
  await button(page, 'Start').click();
  await expect(region(page, 'Result')).toContainText('White wins 1 point');
});

test('two bots play on by themselves, and can be paused', async ({ page }) => {
  await hurry(page, { autoStart: true, scores: true });
  await page.goto('./#/play');
  await start(page, { white: 'reference', red: 'random', length: 0, cube: false });
  await expect(field(page, 'Game')).toBeVisible();
  await page.keyboard.press('Space');
  await expect(button(page, 'Resume')).toBeVisible();
  await field(page, 'Game').selectOption('0');
  await expect(rows(page).first().getByTitle('White’s winning chance, by reference')).toHaveText(/\d\d\.\d%/);
});

test('a match that another replaces goes to the library', async ({ page }) => {
  await hurry(page, { autoSave: true });
  await page.goto('./#/play');
  await start(page, { red: 'casual' });
  await playUntil(page, 'Confirm');
  await playUntil(page, 'Roll');
  await choose(page, 'More', 'Zero the score');
  await expect(page.getByRole('alert')).toContainText('goes to your library');
  await page.getByRole('link', { name: 'Review', exact: true }).click();
  await expect(page.getByRole('link', { name: /You.*casual/ })).toBeVisible();
});
