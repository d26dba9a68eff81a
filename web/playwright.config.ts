import { execSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { defineConfig } from '@playwright/test';

const ADDRESS = '127.0.0.1:8779';
/** While developing, a page that is already being served. */
const served = process.env.TAVOLA_URL;
/** For the server's rooms, which must not mix with anyone's own. */
const data = mkdtempSync(join(tmpdir(), 'tavola-'));
process.on('exit', () => rmSync(data, { recursive: true, force: true }));

export default defineConfig({
  projects: ['tests', 'bench'].map((name) => ({ name, testDir: name })),
  timeout: 240_000,
  expect: { timeout: 30_000 },
  workers: 2,
  reporter: 'list',
  use: {
    baseURL: served ?? `http://${ADDRESS}/`,
    viewport: { width: 1280, height: 800 },
    actionTimeout: 30_000,
    launchOptions: {
      // A name other than loopback's makes the page insecure, as it is on a local network.
      args: ['--no-proxy-server', '--host-resolver-rules=MAP lan.test 127.0.0.1'],
      executablePath:
        process.env.CHROMIUM ?? execSync('which chromium chromium-browser || true').toString().split('\n')[0],
    },
  },
  webServer: served
    ? undefined
    : {
        command: `${process.env.TAVOLA ?? '../target/debug/tavola'} serve --listen ${ADDRESS} --data '${data}'`,
        url: `http://${ADDRESS}/health`,
      },
});
