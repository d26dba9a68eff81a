/** The four weak levels, from the small module and the packed net. */
import { expose } from 'comlink';
import type { Action } from '../generated/Action';
import { Levels, initSync } from '../generated/tavola_table_wasm';

let levels: Levels;

const api = {
  load(module: WebAssembly.Module, packed: Uint8Array): void {
    initSync({ module });
    levels = new Levels(packed);
  },
  prepare: (): void => levels.prepare(),
  /** Answers once every earlier call has been answered. */
  finish: (): void => levels.free(),
  decide: (level: string, state: string, seed: string, game: number): Action =>
    JSON.parse(levels.decide(level, state, BigInt(seed), game)),
};

export type LevelsApi = typeof api;
expose(api);
