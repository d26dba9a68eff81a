/** Ways to drive the page as a person would. */
import { execFileSync } from 'node:child_process';
import AxeBuilder from '@axe-core/playwright';
import { type Page, test as base, expect } from '@playwright/test';
import { spot } from '../src/board/geometry';
import type { Seat } from '../src/generated/Seat';
import type { Settings } from '../src/settings.svelte';

export const START = 'XGID=-b----E-C---eE---c-e----B-';

/** `lan.test` is a second name for the tests' own server. */
const ELSEWHERE = /^https?:\/\/(?!(127\.0\.0\.1|lan\.test):)/;

/** Any error in the console, or request to another host, fails the test. */
export const test = base.extend({
  page: async ({ page }, use) => {
    const errors: string[] = [];
    page.on('pageerror', (error) => errors.push(error.message));
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    page.on('request', (request) => ELSEWHERE.test(request.url()) && errors.push(request.url()));
    await use(page);
    expect(errors).toEqual([]);
  },
});

export const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
export const region = (page: Page, name: string) => page.getByRole('region', { name, exact: true });
export const field = (page: Page, name: string) => page.getByLabel(name, { exact: true });
export const board = (page: Page) => page.getByRole('img', { name: 'Backgammon board' });
export const rows = (page: Page) => region(page, 'Moves').getByRole('listitem');
export const status = (page: Page) => region(page, 'Controls').getByRole('status');

/** Runs the command line. */
export function tavola(...words: string[]) {
  return JSON.parse(execFileSync(process.env.TAVOLA ?? '../target/debug/tavola', [...words, '--json']).toString());
}

export async function expectAccessible(page: Page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  expect(serious.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join(' ')}`)).toEqual([]);
}

/** Settings for a first visit. Unless told otherwise, nothing is animated and the pauses are short. */
export async function hurry(page: Page, settings: Partial<Settings> = {}) {
  await page.addInitScript(
    (text) => localStorage.getItem('tavola.settings') ?? localStorage.setItem('tavola.settings', text),
    JSON.stringify({ animate: false, speed: 20, autoSave: false, ...settings }),
  );
}

export interface Terms {
  /** A player's name, or '' for a person. */
  white?: string;
  red?: string;
  length?: number;
  cube?: boolean;
  seed?: string;
}

/** Fills in the form for a new match. */
export async function start(page: Page, { white = '', red = 'intermediate', length, cube, seed = '1' }: Terms = {}) {
  const form = page.locator('form', { has: button(page, 'Start') });
  await form.getByLabel('White', { exact: true }).selectOption(white);
  await form.getByLabel('Red', { exact: true }).selectOption(red);
  if (length !== undefined) await form.getByLabel('Length').selectOption(String(length));
  if (cube !== undefined) await form.getByLabel('Doubling cube').setChecked(cube);
  await form.getByText('Dice', { exact: true }).click();
  await form.getByLabel('Seed').fill(seed);
  await button(page, 'Start').click();
  await expect(form).toBeHidden();
  await expect(status(page)).toBeVisible();
}

export async function startFrom(page: Page, xgid: string, terms: Terms = {}) {
  await page.goto(`./#/analyse/${xgid}`);
  await button(page, 'Play from here').click();
  await start(page, terms);
}

export async function choose(page: Page, menu: string, item: string) {
  await button(page, menu).click();
  await page.getByRole('group', { name: menu }).getByRole('button', { name: item }).click();
}

/** The path of the file that `act` saves. */
export async function saved(page: Page, act: () => Promise<void>): Promise<string> {
  const [download] = await Promise.all([page.waitForEvent('download'), act()]);
  return download.path();
}

/** In any view. */
function pixel(page: Page, seat: Seat, place: number): Promise<[number, number]> {
  return board(page).evaluate(
    (svg, at): [number, number] => {
      const { x, y } = new DOMPoint(at.x, at.y).matrixTransform(svg.querySelector('g')?.getScreenCTM() ?? undefined);
      return [x, y];
    },
    spot(seat, place, 0, 1),
  );
}

export async function click(page: Page, place: number, seat: Seat = 'first') {
  await page.mouse.click(...(await pixel(page, seat, place)));
}

export async function drag(page: Page, from: number, to: number, seat: Seat = 'first') {
  await page.mouse.move(...(await pixel(page, seat, from)));
  await page.mouse.down();
  await page.mouse.move(...(await pixel(page, seat, to)), { steps: 3 });
  await page.mouse.up();
}

/** Waits for the person's turn, and names a thing to do: `checker`, or a button. */
export async function nextTask(page: Page): Promise<string> {
  const task = await page.waitForFunction(() => {
    const names = [...document.querySelectorAll<HTMLElement>('button:enabled')].map(({ innerText }) => innerText);
    const name = names.find((text) => /^(Roll|Confirm|Take|Accept|Next game|Rematch)$/.test(text));
    return name ?? (document.querySelector('.ring') && 'checker');
  });
  return String(await task.jsonValue());
}

/** Moves some marked checker to some marked place. */
export async function moveAnything(page: Page) {
  for (const selector of ['.ring', '.target']) {
    const box = await page.evaluate(
      (marks) => document.querySelector(marks)?.getBoundingClientRect().toJSON(),
      selector,
    );
    if (box) await page.mouse.click(box.x + box.width / 2, box.y + box.height / 2);
  }
}

/** Plays by mouse until one of these is the thing to do. */
export async function playUntil(page: Page, ...ends: string[]) {
  for (let task = await nextTask(page); !ends.includes(task); task = await nextTask(page)) {
    await (task === 'checker' ? moveAnything(page) : button(page, task).click());
  }
}
