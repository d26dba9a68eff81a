import { readFileSync } from 'node:fs';
import { type Page, expect } from '@playwright/test';
import {
  board,
  button,
  choose,
  expectAccessible,
  field,
  hurry,
  moveAnything,
  region,
  rows,
  saved,
  status,
  test as base,
} from './table';
import { Terminal } from './terminal';

/** Another person, with a browser of their own. */
const test = base.extend<{ friend: Page }>({
  friend: async ({ browser }, use) => {
    const [errors, friend] = [[] as string[], await browser.newPage()];
    friend.on('pageerror', (error) => errors.push(error.message));
    friend.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    await use(friend);
    await friend.close();
    expect(errors).toEqual([]);
  },
});

/** Returns the invitation's link. */
async function create(page: Page, game: string, adjust?: () => Promise<unknown>): Promise<string> {
  await hurry(page);
  await page.goto('./#/room');
  await field(page, 'Your name').fill('Ann');
  await button(page, game).click();
  await adjust?.();
  await button(page, 'Create the room').click();
  return field(page, 'Link for your friend').inputValue();
}

async function joinAndStart(page: Page, friend: Page, link: string) {
  await hurry(friend);
  await friend.goto(link);
  await field(friend, 'Your name').fill('Bob');
  await button(friend, 'Join').click();
  await button(page, 'Start').click();
  await expect(status(friend)).toBeVisible();
}

const position = (page: Page) => page.locator('[data-position]');
const play = (page: Page, cell: string) => page.getByRole('button', { name: RegExp(`^${cell},.*playable`) }).click();

async function expectBoth(pages: [Page, Page], moves: number) {
  for (const page of pages) await expect(rows(page)).toHaveCount(moves);
  expect(await position(pages[0]).getAttribute('data-position')).toBe(
    await position(pages[1]).getAttribute('data-position'),
  );
}

test('a browser and a terminal play a whole game of backgammon', async ({ page }) => {
  const link = await create(page, 'Backgammon', () => page.getByLabel('Length').selectOption('1'));
  await expect(page.getByText('Only this computer can reach this server.')).toBeVisible();
  await expect(page.getByAltText('The link as a QR code')).toBeVisible();
  await expectAccessible(page);

  const terminal = new Terminal('--join', link, '--name', 'Bob');
  try {
    await button(page, 'Start').click();
    await expect(board(page)).toBeVisible();
    for (;;) {
      const awaited = await page.waitForFunction(() => {
        const said = document.querySelector<HTMLElement>('[aria-label=Controls] :is(b, h2)')?.innerText ?? '';
        return /^(Play|Confirm|Roll|Bob has rolled|Bob’s turn)|the match$/.exec(said)?.[0];
      });
      const task = String(await awaited.jsonValue());
      if (task === 'the match') break;
      if (task === 'Play') await moveAnything(page);
      else if (!task.startsWith('Bob')) await page.keyboard.press('Space');
      else {
        // Enter rolls, lifts, drops and confirms. One press too many would ask for a rematch.
        const [moves, before] = [await rows(page).count(), terminal.screen];
        if (!before.includes('Your turn')) continue;
        terminal.press('Enter');
        if (before.includes('Enter confirm')) await rows(page).nth(moves).waitFor();
        else await expect.poll(() => terminal.screen, { intervals: [10] }).not.toBe(before);
      }
    }
    await expect(status(page)).toContainText('The dice are verified');
    const winner = (await status(page).innerText()).startsWith('You win') ? 'Ann' : 'Bob';
    await terminal.shows(`${winner} wins the match`);
    await terminal.shows('The dice are verified');
    const pips = await page.getByText(/^\d+ pips$/).allInnerTexts();
    expect(pips).toContain('0 pips');
    expect(terminal.screen.match(/\d+ pips/g)).toEqual(pips.toReversed());
  } finally {
    terminal.close();
  }
  await expectAccessible(page);
  await button(page, 'Review').click();
  await expect(page).toHaveURL(/#\/review\/match\//);
  await expect(page.getByText('Ann · PR').first()).toBeVisible();
});

test('two browsers chat, reload, travel in time and open the record of Othello', async ({ page, friend }) => {
  await joinAndStart(page, friend, await create(page, 'Othello'));
  await play(page, 'f5');
  await play(friend, 'd6');
  await play(page, 'c3');
  await expectBoth([page, friend], 3);

  const markup = '<img src=x onerror=alert(1)> <b>good luck</b>';
  await field(friend, 'Say something').fill(markup);
  await friend.keyboard.press('Enter');
  await expect(region(page, 'Chat').getByRole('listitem').last()).toHaveText(`Bob ${markup}`);
  await expect(region(page, 'Chat').locator('img')).toHaveCount(0);

  await friend.reload();
  await play(friend, 'd3');
  await expectBoth([page, friend], 4);
  await expect(region(friend, 'Chat')).toContainText(markup);
  await expectAccessible(page);

  await expect(button(friend, 'Back')).toBeHidden();
  await rows(page).first().click();
  await expectBoth([page, friend], 1);
  await choose(page, 'More', 'Let the guest travel');
  await button(friend, 'Forward').click();
  await expectBoth([page, friend], 2);
  await play(page, 'c5');
  await expectBoth([page, friend], 3);

  await button(friend, 'Resign').click();
  await button(friend, 'Resign the game').click();
  await expect(status(page)).toContainText('You win');
  const record = readFileSync(await saved(page, () => choose(page, 'Records', 'Save as .tavola')), 'utf8');
  expect(record).toMatch(/Ann.*Bob.*f5.*d6.*c5/s);
  await button(page, 'Review').click();
  await expect(page).toHaveURL(/#\/games\/othello\/review/);
  await expect(page.getByText('c5').first()).toBeVisible();
});

test('a rated room has clocks and no help, and leaving it loses', async ({ page, friend }) => {
  const link = await create(page, 'Checkers', async () => {
    await button(page, 'Rated').click();
    await page.getByLabel('Clock').selectOption('600');
  });
  await joinAndStart(page, friend, link);
  await expect(page.getByRole('timer').first()).toHaveText('10:00');
  for (const name of ['Hint', 'Back', 'More']) await expect(button(page, name)).toBeHidden();
  await button(friend, 'Leave').click();
  await friend.getByRole('dialog').getByRole('button', { name: 'Leave' }).click();
  await expect(status(page)).toContainText('You win');
  await expect(button(page, 'Carry on against a bot')).toBeHidden();
  await button(friend, 'Checkers').click();
  await expect(region(friend, 'Ladder').getByRole('row').nth(1)).toContainText(/Ann\s*1516/);
});

test('whoever is left alone carries on in Play', async ({ page, friend }) => {
  await joinAndStart(page, friend, await create(page, 'Backgammon'));
  await button(page, 'Leave').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Leave' }).click();
  await expect(status(friend)).toContainText('Ann has left the room');
  await button(friend, 'Carry on against a bot').click();
  await expect(friend).toHaveURL(/#\/play$/);
  await expect(friend.getByText('Ann, then advanced').first()).toBeVisible();
});

test('a wrong code gets a plain message', async ({ page }) => {
  await page.goto('./#/room');
  await field(page, 'Your name').fill('Ann');
  // No code has a vowel.
  await field(page, 'Code or link').fill('aaaa');
  await button(page, 'Join').click();
  await expect(region(page, 'Join a room').getByRole('alert')).toHaveText('No room has that code.');
  await expectAccessible(page);
});
