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
  decide(level: string, state: string, seed: string, game: number): Action {
    const action: Action = JSON.parse(levels.decide(level, state, BigInt(seed), game));
    // The first time this takes half a second, so it waits until the turn passes to the person.
    if (Object(action).play) setTimeout(() => levels.prepare());
    return action;
  },
};

export type LevelsApi = typeof api;
expose(api);
