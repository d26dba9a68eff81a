/** The rules, on the page's own thread. */
import type { Action } from './generated/Action';
import type { Command } from './generated/Command';
import type { Seat } from './generated/Seat';
import type { Setup } from './generated/Setup';
import type { Step } from './generated/Step';
import type { TableView } from './generated/TableView';
import init, { Table as Inner } from './generated/tavola_table_wasm';
import wasmUrl from './generated/tavola_table_wasm_bg.wasm?url';
import type { View } from './generated/View';
import { fetchBytes } from './ui/files';

export const SEATS: Seat[] = ['first', 'second'];
export const other = (seat: Seat): Seat => (seat === 'first' ? 'second' : 'first');

const json = JSON.stringify;
let loading: Promise<WebAssembly.Module> | undefined;

async function load(): Promise<WebAssembly.Module> {
  const module = await WebAssembly.compile(await fetchBytes(wasmUrl));
  await init({ module_or_path: module });
  return module;
}

/** Await it before making a `Table`. It gives the module, which a worker can share. A failure is tried again. */
export function tableReady(): Promise<WebAssembly.Module> {
  loading ??= load();
  loading.catch(() => (loading = undefined));
  return loading;
}

/** One game. Whatever the rules refuse throws, and changes nothing. */
export class Table {
  readonly #inner: Inner;

  constructor(setup: Setup) {
    this.#inner = new Inner(json(setup));
  }

  command(seat: Seat, command: Command<Action, Step>): void {
    this.#inner.command(json(seat), json(command));
  }

  view(seat: Seat): TableView<View> {
    return JSON.parse(this.#inner.view(json(seat)));
  }

  /** All that a bot needs to decide. */
  state(): string {
    return this.#inner.state();
  }

  setup(): Setup {
    return JSON.parse(this.state()).setup;
  }

  /** The play that the steps entered make, once it is whole. */
  entered(seat: Seat): Action | null {
    return JSON.parse(this.#inner.entered(json(seat)));
  }

  /** The play of the dice on the board, if there is only one. */
  forced(): Action | null {
    return JSON.parse(this.#inner.forced());
  }

  /** The roll that is due, by the match's seed and the game's number from 0. */
  dice(seed: string, game: number): [Seat, Action] {
    return JSON.parse(this.#inner.dice(BigInt(seed), game));
  }

  nextGame(): Setup | null {
    return JSON.parse(this.#inner.nextGame());
  }

  free(): void {
    this.#inner.free();
  }
}
