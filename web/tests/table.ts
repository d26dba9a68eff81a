/** Ways to drive the page as a person would. */
import { type Page, test as base, expect } from '@playwright/test';
import { HEIGHT, WIDTH, spot } from '../src/board/geometry';

/** Any error in the console fails the test. */
export const test = base.extend({
  page: async ({ page }, use) => {
    const errors: string[] = [];
    page.on('pageerror', (error) => errors.push(error.message));
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    await use(page);
    expect(errors).toEqual([]);
  },
});

export const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
export const board = (page: Page) => page.getByRole('img', { name: 'Backgammon board' });

/** Shortens the pauses that let a person follow the game. */
export async function hurry(page: Page) {
  await page.addInitScript(() => {
    const wait = window.setTimeout;
    window.setTimeout = ((then: () => void, milliseconds = 0) => wait(then, milliseconds / 20)) as typeof wait;
  });
}

/** Opens the page on a stored match that starts from `xgid`. */
export async function openAt(page: Page, xgid: string, opponent = 'expert') {
  const length = xgid.split(':')[8];
  const record = `tavola_record = 1
game = "backgammon"
seed = "1"
players = [{ name = "You" }, { name = "${opponent}" }]
[[games]]
rules = { length = ${length}, cube_limit = 1024, crawford = true, jacoby = false, beavers = false }
start = "${xgid}"
opening_roll = false`;
  await page.addInitScript(
    (text) => localStorage.getItem('tavola.match') ?? localStorage.setItem('tavola.match', text),
    record,
  );
  await page.goto('./');
  await expect(board(page)).toBeVisible();
}

async function pixel(page: Page, place: number): Promise<[number, number]> {
  const box = await board(page).boundingBox();
  if (!box) throw new Error('the board is not shown');
  const { x, y } = spot('first', place, 0, 1);
  return [box.x + (x * box.width) / WIDTH, box.y + (y * box.height) / HEIGHT];
}

export async function click(page: Page, place: number) {
  await page.mouse.click(...(await pixel(page, place)));
}

export async function drag(page: Page, from: number, to: number) {
  await page.mouse.move(...(await pixel(page, from)));
  await page.mouse.down();
  await page.mouse.move(...(await pixel(page, to)), { steps: 3 });
  await page.mouse.up();
}

/** Moves some marked checker to some marked place. */
export async function moveAnything(page: Page) {
  const clickOn = async (selector: string) => {
    const box = await page.locator(selector).last().boundingBox();
    if (box) await page.mouse.click(box.x + box.width / 2, box.y + box.height / 2);
  };
  await clickOn('.ring');
  if ((await page.locator('.target').count()) > 0) await clickOn('.target');
}
