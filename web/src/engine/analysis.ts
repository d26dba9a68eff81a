/** The workers of Play and Analyse. They are apart from the lab's, so that no reply waits for a heavy job. */
import type { Remote } from 'comlink';
import { players } from '../players.svelte';
import { cores } from './cores.svelte';
import { type CallOptions, Pool } from './pool';
import type { EngineApi } from './worker';

export type Engine = Remote<EngineApi>;

const pool = new Pool<EngineApi>(
  () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
  () => cores.count,
);

interface Options extends CallOptions {
  /** The player that the task names. */
  player?: string;
  /** Drops the call if it has not begun. Unlike `signal`, it spares a worker that will soon be done anyway. */
  unless?: AbortSignal;
}

export async function ask<T>(task: (engine: Engine) => T, options: Options = {}): Promise<Awaited<T>> {
  const { player, unless, signal, urgent = true } = options;
  const files = player ? [await players.file(player)] : [];
  const run = async (engine: Engine) => {
    if (unless?.aborted) return undefined;
    await engine.prepare(...files);
    return task(engine);
  };
  const answer = await pool.run(run, { signal, urgent });
  unless?.throwIfAborted();
  return answer as Awaited<T>;
}
