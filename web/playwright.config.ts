import { execSync } from 'node:child_process';
import { defineConfig } from '@playwright/test';

const ADDRESS = '127.0.0.1:8779';

export default defineConfig({
  testDir: 'tests',
  timeout: 240_000,
  workers: 1,
  reporter: 'list',
  use: {
    baseURL: `http://${ADDRESS}/`,
    viewport: { width: 1280, height: 800 },
    launchOptions: {
      executablePath:
        process.env.CHROMIUM ?? execSync('which chromium chromium-browser || true').toString().split('\n')[0],
    },
  },
  webServer: {
    command: `${process.env.TAVOLA ?? '../target/debug/tavola'} serve --listen ${ADDRESS}`,
    url: `http://${ADDRESS}/health`,
  },
});
