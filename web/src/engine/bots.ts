/** Asks a bot to decide. The usual opponents need only what was fetched before the first move. */
import { type Remote, wrap } from 'comlink';
import type { Action } from '../generated/Action';
import packedUrl from '../generated/levels.pack?url';
import { players } from '../players.svelte';
import { tableReady } from '../table';
import { fetchBytes } from '../ui/files';
import { attempt } from '../ui/toasts.svelte';
import type { LevelsApi } from './levels.worker';

interface Hand {
  worker: Worker;
  levels: Remote<LevelsApi>;
}

let loading: Promise<{ hand: Hand }> | undefined;

async function hire(files: Promise<[WebAssembly.Module, Uint8Array]>): Promise<Hand> {
  const worker = new Worker(new URL('./levels.worker.ts', import.meta.url), { type: 'module' });
  const failure = new Promise<never>((_, fail) => (worker.onerror = () => fail(new Error('a worker could not start'))));
  const levels = wrap<LevelsApi>(worker);
  await Promise.race([failure, files.then((loaded) => levels.load(...loaded))]);
  return { worker, levels };
}

/** The bear-off tables take half a second to compute. So that no reply waits, a second worker does it and takes over. */
async function load(): Promise<{ hand: Hand }> {
  const files = Promise.all([tableReady(), fetchBytes(packedUrl)]);
  const first = await hire(files);
  const onDuty = { hand: first };
  void attempt(async () => {
    const second = await hire(files);
    await second.levels.prepare();
    onDuty.hand = second;
    await first.levels.finish();
    first.worker.terminate();
  });
  return onDuty;
}

/** Fetches the net, if that is not under way. A failure is tried again by the next call. */
export function readyLevels(): Promise<{ hand: Hand }> {
  loading ??= load();
  loading.catch(() => (loading = undefined));
  return loading;
}

/** The packed net has no pruner, which a weak level uses only to weigh a resignation. */
function needsLittle(spec: string, state: string): boolean {
  const player = players.find(spec);
  return player?.kind === 'level' && !player.judges && player.name === spec && !JSON.parse(state).resignation;
}

export async function decide(player: string, state: string, seed: string, game: number): Promise<Action> {
  if (needsLittle(player, state)) return (await readyLevels()).hand.levels.decide(player, state, seed, game);
  const { ask } = await import('./analysis');
  return ask((engine) => engine.decide(player, state, seed, game), { player });
}
