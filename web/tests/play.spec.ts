import { execFileSync } from 'node:child_process';
import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';
import { board, button, click, drag, hurry, moveAnything, openAt, test } from './table';

const START = 'XGID=-b----E-C---eE---c-e----B-';

function tavola(...words: string[]) {
  return JSON.parse(execFileSync(process.env.TAVOLA ?? '../target/debug/tavola', [...words, '--json']).toString());
}

test('a whole match is played by mouse, and its record can be read', async ({ page }) => {
  await hurry(page);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto('./');
  await page.getByLabel('Expert').check();
  await page.getByLabel('Length').selectOption('2');
  await button(page, 'Start').click();

  const ready = page.getByRole('button', {
    name: /^(Roll|Confirm|Take|Accept|Next game|Play again)$/,
    disabled: false,
  });
  for (;;) {
    await expect(ready.or(page.locator('.ring')).first()).toBeVisible({ timeout: 20_000 });
    if (await button(page, 'Play again').isVisible()) break;
    if ((await ready.count()) > 0) await ready.first().click();
    else await moveAnything(page);
  }
  await expect(page.getByRole('region', { name: 'Result' })).toContainText('the match');

  for (const name of ['Save .mat', 'Save .tavola']) {
    const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
    const info = tavola('info', await download.path());
    expect(info).toMatchObject({ players: ['You', 'expert'], length: 2, illegal: 0, warnings: [] });
    expect(Math.max(...info.score)).toBe(2);
    expect(info.moves).toBeGreaterThan(10);
  }
});

test('checkers move by drag and by clicks, and can be taken back', async ({ page }) => {
  await openAt(page, `${START}:0:0:1:31:0:0:0:5:10`);
  await drag(page, 13, 12);
  await expect(button(page, 'Undo')).toBeDisabled();
  await drag(page, 24, 20);
  await expect(page.getByText('163 pips')).toBeVisible();
  await button(page, 'Undo').click();
  await button(page, 'Undo').click();

  await click(page, 8);
  await expect(page.locator('.target')).toHaveCount(3);
  await click(page, 5);
  await expect(button(page, 'Confirm')).toBeDisabled();
  // With one die left the destination is unique.
  await click(page, 6);
  await button(page, 'Confirm').click();
  await expect(page.getByRole('log')).toContainText('31: 8/5 6/5');
});

test('a hint is shown and played, and a reload loses nothing', async ({ page }) => {
  await openAt(page, `${START}:0:0:1:42:1:2:0:5:10`);
  await button(page, 'Hint').click();
  const best = page.getByRole('region', { name: 'Hint' }).getByRole('button').first();
  await expect(best).toContainText('8/4 6/4');
  await expect(board(page).locator('line')).toHaveCount(2);
  expect((await new AxeBuilder({ page }).analyze()).violations.map((violation) => violation.id)).toEqual([]);
  await best.click();
  await button(page, 'Confirm').click();

  await expect(button(page, 'Roll')).toBeEnabled({ timeout: 20_000 });
  const [position, moves] = [await board(page).getAttribute('data-xgid'), await page.getByRole('log').innerText()];
  await page.reload();
  await expect(board(page)).toHaveAttribute('data-xgid', position ?? '');
  expect(await page.getByRole('log').innerText()).toBe(moves);
});

test('the cube goes both ways', async ({ page }) => {
  await hurry(page);
  await openAt(page, 'XGID=-D----------------------d-:0:0:-1:00:0:0:0:0:10');
  await expect(page.getByRole('region', { name: 'Offer' })).toContainText('Expert doubles to 2', { timeout: 20_000 });
  await button(page, 'Pass').click();
  await expect(page.getByRole('region', { name: 'Result' })).toContainText('Expert wins 1 point');

  await page.evaluate(() =>
    localStorage.setItem(
      'tavola.match',
      localStorage
        .getItem('tavola.match')
        ?.replace(':-1:00:', ':1:00:')
        .replace(/moves = \[[^]*/, '') ?? '',
    ),
  );
  await page.reload();
  await button(page, 'Double').click();
  await expect(page.getByRole('region', { name: 'Result' })).toContainText('You win 1 point', { timeout: 20_000 });
});

test('a cheap resignation is refused, and conceding ends the match', async ({ page }) => {
  await hurry(page);
  await openAt(page, 'XGID=---CCCC---------aaabbbbbbC:1:1:1:00:0:0:0:7:10');
  await button(page, 'Resign').click();
  await button(page, 'Offer a single game').click();
  await expect(page.getByRole('status')).toContainText('Expert refuses', { timeout: 20_000 });
  await button(page, 'Resign').click();
  await button(page, 'Concede the whole match').click();
  await expect(page.getByRole('region', { name: 'Result' })).toContainText('Expert wins the match');
});

test('the engine answers to the last bit as the native one does', async ({ page }) => {
  await page.goto('./#bench');
  const measured = JSON.parse(await page.locator('output').innerText());
  // For `cargo xtask bench page`.
  console.log(JSON.stringify(measured));
  expect(measured.signature).toBe(tavola('bench').signature);
});
