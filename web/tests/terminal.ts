/** `tavola play` in tmux, at the smallest size that it promises to fit. */
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { expect } from '@playwright/test';

export class Terminal {
  readonly #folder = mkdtempSync(join(tmpdir(), 'tavola-'));

  constructor(...words: string[]) {
    const program = [resolve(process.env.TAVOLA ?? '../target/debug/tavola'), 'play', '--ascii'];
    const session = ['-f', '/dev/null', 'new-session', '-d', '-x', '74', '-y', '17'];
    this.#tmux(...session, ...program, '--data', this.#folder, ...words);
  }

  get screen(): string {
    return this.#tmux('capture-pane', '-p');
  }

  press(...keys: string[]): void {
    this.#tmux('send-keys', ...keys);
  }

  async shows(text: string | RegExp): Promise<void> {
    await expect.poll(() => this.screen, { intervals: [20] }).toMatch(text);
  }

  close(): void {
    this.#tmux('kill-server');
    rmSync(this.#folder, { recursive: true, force: true });
  }

  #tmux(...words: string[]): string {
    return execFileSync('tmux', ['-u', '-S', join(this.#folder, 'socket'), ...words]).toString();
  }
}
