/** Times the page's actions, for `cargo xtask bench actions`. Each line that starts with a bar is a row of its table. */
import { mkdtempSync, readFileSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type Locator, type Page, expect } from '@playwright/test';
import { downloaded, drop, link } from '../tests/study';
import { START, button, field, hurry, nextTask, region, start, status, tavola, test } from '../tests/table';

const SEED = '20270102';

/** Looks ever less often, so that a time is right to a twentieth and looking costs the page little. */
const intervals = Array.from({ length: 100 }, (_, look) => 5 * 1.05 ** look);
const shows = (locator: Locator) =>
  expect.poll(() => locator.first().isVisible(), { intervals, timeout: 1_200_000 }).toBe(true);

async function time(name: string, action: () => Promise<unknown>, result?: Locator) {
  const began = performance.now();
  await action();
  if (result) await shows(result);
  console.log(`| ${name} | ${Math.round(performance.now() - began)} |`);
}

/** Without Playwright's wait for the element to stand still. */
const press = (control: Locator) => () => control.first().dispatchEvent('click');

function matches(count: number, length: number): Record<string, Buffer> {
  const folder = mkdtempSync(join(tmpdir(), 'tavola-'));
  const terms = ['--matches', String(count), '--length', String(length), '--no-luck', '--no-duplicate', '--seed', SEED];
  tavola('compete', 'casual', 'advanced', ...terms, '--records', folder);
  const files = Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name))]));
  rmSync(folder, { recursive: true });
  return files;
}

const ratings = (page: Page) => page.getByRole('list', { name: 'Matches' }).getByText(/^PR /);

test('backgammon', async ({ page }) => {
  await hurry(page);
  await time('Open the page', () => page.goto('./', { waitUntil: 'commit' }), link(page, 'Othello'));
  await page.goto('./#/play');
  await start(page);
  if ((await nextTask(page)) === 'Roll') await button(page, 'Roll').click();
  await nextTask(page);
  await time('The first hint', press(button(page, 'Hint')), region(page, 'Hint'));
  const analyse = () => page.goto(`./#/analyse/${START}:0:0:1:62:0:0:0:0:10`);
  await time('Analyse to depth 4', analyse, region(page, 'Findings').locator('[data-depth="4"]'));
  const [match, rating] = [matches(1, 7), region(page, 'White’s rating').getByText(/^PR/)];
  await time('Review a match to 7', () => drop(page, match), rating);
  await time('Go to its next error', press(button(page, 'Next error')), page.getByRole('list', { name: 'Candidates' }));
});

for (const game of ['checkers', 'othello', 'hex', 'breakthrough', 'konane']) {
  test(`replies in ${game}`, async ({ page }) => {
    await hurry(page);
    await page.goto(`./#/games/${game}`);
    await button(page, 'New game').click();
    await field(page, 'Level 5').check();
    await button(page, 'Start').click();
    const [moves, times] = [region(page, 'Moves').getByRole('listitem').getByRole('button'), [] as number[]];
    while (times.length < 7) {
      await shows(status(page).getByText(/Your move|Jump on/));
      const [before, began] = [await moves.count(), performance.now()];
      await press(page.getByRole('button', { name: /, playable$/ }))();
      if ((await moves.count()) === before) continue;
      await shows(moves.nth(before + 1));
      times.push(performance.now() - began);
    }
    await expect(page.locator('main')).toContainText('Level 5', { useInnerText: true });
    console.log(`| A move and \`level5\`'s reply, ${game}: slowest of 7 | ${Math.round(Math.max(...times))} |`);
  });
}

for (const count of [100, 1000]) {
  test(`a library of ${count}`, async ({ page }) => {
    test.setTimeout(1_800_000);
    await hurry(page, { judge: 'expert' });
    await page.goto('./#/review');
    const [files, of] = [matches(count, 3), `${count} matches to 3`];
    await time(`${of}: add`, () => drop(page, files), page.getByText(/files added/));
    const reviewed = () => page.getByText(/match(es)? to review/).waitFor({ state: 'detached', timeout: 1_200_000 });
    await time(`${of}: review by \`expert\``, reviewed);
    await time(`${of}: reload`, () => page.reload({ waitUntil: 'commit' }), ratings(page));
    await time(
      `${of}: search`,
      () => page.getByRole('searchbox').fill('100.'),
      page.getByText('1 match', { exact: true }),
    );
    await page.getByRole('searchbox').clear();
    await button(page, 'Report').click();
    await time(`${of}: workbook`, () => downloaded(button(page, 'Workbook (.xlsx)')));
    await time(`${of}: progress chart`, press(link(page, 'Progress')), page.getByText('Blunders a match'));
    await time(`${of}: drills`, press(link(page, 'Drill')), link(page, 'Drill your blunders'));
    await button(page, 'Settings').click();
    await time(`${of}: back up`, () => downloaded(button(page, 'Back up everything')));
  });
}
