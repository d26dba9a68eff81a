/** Asks a bot to decide. The usual opponents need only what was fetched before the first move. */
import { type Remote, wrap } from 'comlink';
import type { Action } from '../generated/Action';
import packedUrl from '../generated/levels.pack?url';
import { players } from '../players.svelte';
import { tableReady } from '../table';
import { fetchBytes } from '../ui/files';
import type { LevelsApi } from './levels.worker';

let loading: Promise<Remote<LevelsApi>> | undefined;

async function load(): Promise<Remote<LevelsApi>> {
  const worker = new Worker(new URL('./levels.worker.ts', import.meta.url), { type: 'module' });
  const failure = new Promise<never>((_, fail) => (worker.onerror = () => fail(new Error('a worker could not start'))));
  const levels = wrap<LevelsApi>(worker);
  const files = Promise.all([tableReady(), fetchBytes(packedUrl)]);
  await Promise.race([failure, files.then((loaded) => levels.load(...loaded))]);
  return levels;
}

/** Fetches the net, if that is not under way. A failure is tried again by the next call. */
export function readyLevels(): Promise<Remote<LevelsApi>> {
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
  if (needsLittle(player, state)) return (await readyLevels()).decide(player, state, seed, game);
  const { ask } = await import('./analysis');
  return ask((engine) => engine.decide(player, state, seed, game), { player });
}
