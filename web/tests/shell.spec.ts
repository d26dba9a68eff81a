import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer as httpServer } from 'node:http';
import { type AddressInfo, type Server, connect, createServer } from 'node:net';
import { extname } from 'node:path';
import { expect } from '@playwright/test';
import { button, choose, expectAccessible, hurry, playUntil, region, rows, saved, start, tavola, test } from './table';

async function listen(server: Server): Promise<string> {
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
}

test('under a megabyte arrives before both sides have made their first move', async ({ page, baseURL }) => {
  let received = 0;
  const meter = createServer((browser) => {
    const server = connect(Number(new URL(baseURL ?? '').port), '127.0.0.1');
    server.on('data', (chunk) => (received += chunk.length));
    for (const socket of [browser, server]) socket.on('error', () => socket.destroy());
    browser.pipe(server).pipe(browser);
  });
  await page.goto(await listen(meter));
  await button(page, 'Play a match to 5').click();
  while ((await rows(page).count()) < 2) {
    await playUntil(page, 'Confirm', 'Roll', 'Take');
    if ((await rows(page).count()) < 2) await page.keyboard.press('Space');
  }
  console.log(`${received} bytes, with headers`);
  // The net alone is most of it.
  expect(received).toBeGreaterThan(700_000);
  expect(received).toBeLessThan(1_000_000);
});

test('the default level replies to every move of a game', async ({ page }) => {
  await hurry(page, { speed: 1 });
  await page.goto('./#/play');
  await start(page, { length: 1, seed: '4' });
  // From the click on Confirm until the bot's play is in the move list. A dance is shown for a set time.
  const replies = await page.evaluateHandle(() => {
    const times: number[] = [];
    let confirmed = 0;
    addEventListener(
      'click',
      (event) => (event.target as Element).textContent === 'Confirm' && (confirmed = event.timeStamp),
      true,
    );
    new MutationObserver(() => {
      const last = document.querySelector('li:last-child:has(.second)');
      if (!confirmed || !last) return;
      if (last.textContent?.includes('/')) times.push(performance.now() - confirmed);
      confirmed = 0;
    }).observe(document.querySelector('ol') as Element, { childList: true });
    return times;
  });
  await playUntil(page, 'Rematch');
  const times = (await replies.jsonValue()).map(Math.round).sort((a, b) => a - b);
  console.log(`${times.length} replies: median ${times[times.length >> 1]} ms, slowest ${times.at(-1)} ms`);
  expect(times.length).toBeGreaterThan(10);
});

test('the same build plays from a plain file server, under a sub-path', async ({ page }) => {
  const TYPES: Record<string, string> = {
    '.html': 'text/html',
    '.js': 'text/javascript',
    '.css': 'text/css',
    '.svg': 'image/svg+xml',
    '.wasm': 'application/wasm',
  };
  const files = httpServer(async ({ url = '' }, response) => {
    const path = /^\/club\/tavola\/([\w./-]*)$/.exec(url)?.[1]?.replace(/^$/, 'index.html');
    const body = path && (await readFile(`dist/${path}`).catch(() => undefined));
    response.writeHead(body ? 200 : 404, { 'content-type': TYPES[extname(path ?? '')] ?? 'text/plain' }).end(body);
  });
  await hurry(page);
  await page.goto(`${await listen(files)}club/tavola/#/play`);
  await start(page, { white: 'champion', red: 'beginner', length: 1 });
  await button(page, 'Review').click();
  await expect(page).toHaveURL(/club\/tavola\/#\/review\/match\//);
});

for (const colorScheme of ['light', 'dark'] as const) {
  test(`home, help and settings are accessible on a ${colorScheme} phone`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width: 390, height: 800 });
    for (const path of ['', 'learn/rules', 'learn/app', 'learn/levels', 'analyse', 'play']) {
      await page.goto(`./#/${path}`);
      if (path === 'play') await start(page, { red: '' });
      await expect(
        path === 'analyse' ? button(page, 'Play the best') : page.locator('main :is(h2, aside)'),
      ).toBeVisible();
      await expectAccessible(page);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
    }
    await button(page, 'Settings').click();
    await expect(page.getByLabel('Auto roll')).toBeVisible();
    await expectAccessible(page);
  });
}

test('settings are remembered and reset, and the log tells what happened', async ({ page }) => {
  await page.goto('./');
  await button(page, 'Settings').click();
  await page.getByLabel('Auto roll').uncheck();
  await button(page, 'Dark').click();
  await page.reload();
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(22, 25, 24)');
  await button(page, 'Settings').click();
  await expect(page.getByLabel('Auto roll')).not.toBeChecked();
  expect(readFileSync(await saved(page, () => button(page, 'Diagnostic log').click()), 'utf8')).toContain(
    'Opened Home',
  );
  await button(page, 'Reset settings').click();
  await expect(page.getByLabel('Auto roll')).toBeChecked();
});

test('the board and the whole view are saved as pictures', async ({ page }) => {
  await page.goto('./#/analyse');
  await expect(region(page, 'Findings').getByRole('table')).toBeVisible();
  const picture = async (item: string) =>
    readFileSync(await saved(page, () => choose(page, 'Board view and pictures', item)));
  const svg = (await picture('board as SVG')).toString();
  expect(svg).toContain('xmlns="http://www.w3.org/2000/svg"');
  expect(svg.match(/url\(#sheen\)/g)).toHaveLength(30);
  const width = (png: Buffer) => png.readUInt32BE(16);
  expect(width(await picture('board as PNG'))).toBe(2 * 984);
  expect(width(await picture('whole view'))).toBe(2 * 1280);
});

test('the engine answers to the last bit as the native one does', async ({ page }) => {
  await page.goto('./#bench');
  const measured = JSON.parse(await page.locator('output').innerText({ timeout: 120_000 }));
  // For `cargo xtask bench page`.
  console.log(JSON.stringify(measured));
  expect(measured.signature).toBe(tavola('bench').signature);
});
