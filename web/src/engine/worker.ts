/** The engine, off the page's thread. */
import { expose } from 'comlink';
import type { Action } from '../generated/Action';
import type { Hint } from '../generated/Hint';
import init, { Engine } from '../generated/tavola_wasm';

let loading: Promise<Engine> | undefined;

async function load(): Promise<Engine> {
  await init();
  // This script is in assets/, beside nets/.
  const response = await fetch(new URL(`../nets/${Engine.netName()}`, location.href));
  if (!response.ok) throw new Error(`the net could not be fetched (${response.status})`);
  const loaded = new Engine(new Uint8Array(await response.arrayBuffer()));
  setTimeout(() => loaded.prepare());
  return loaded;
}

/** A failed download is tried again by the next call. */
function engine(): Promise<Engine> {
  loading ??= load().catch((error: unknown) => {
    loading = undefined;
    throw error;
  });
  return loading;
}

const api = {
  describe: async (player: string): Promise<string> => (await engine()).describe(player),
  decide: async (player: string, state: string, seed: bigint): Promise<Action> =>
    JSON.parse((await engine()).decide(player, state, seed)),
  hint: async (state: string, top: number): Promise<Hint> => JSON.parse((await engine()).hint(state, top)),
  async bench() {
    const ready = await engine();
    // The first run lets the browser compile the hot code.
    ready.bench();
    const started = performance.now();
    const [signature, decisions] = ready.bench();
    return { signature, decisions, seconds: (performance.now() - started) / 1000 };
  },
};

export type EngineApi = typeof api;
expose(api);
