/** Questions for the workers. A player's files are fetched when it is first asked. */
import type { Remote } from 'comlink';
import { cores } from '../engine/cores.svelte';
import type { PlayerFile } from '../engine/files';
import { Pool } from '../engine/pool';
import { fetchBytes } from '../ui/files';
import type { Kit } from './kits';
import { own } from './own.svelte';
import type { GamesApi } from './worker';

export const JUDGE = 'level5';

const pool = new Pool<GamesApi>(
  () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
  () => cores.count,
);
const fetched = new Map<string, Promise<PlayerFile>>();

function shipped(name: string): Promise<PlayerFile> {
  const file =
    fetched.get(name) ?? fetchBytes(`nets/${name}`).then((bytes) => ({ name, key: name, blob: new Blob([bytes]) }));
  fetched.set(name, file);
  file.catch(() => fetched.delete(name));
  return file;
}

async function filesOf(kit: Kit, player: string): Promise<PlayerFile[]> {
  const persona = kit.personas.find(({ name }) => name === player);
  if (persona) return Promise.all(persona.files.map(shipped));
  await own.loaded;
  const made = own.all.find(({ id }) => id === player);
  if (!made) throw new Error('its player has been deleted');
  return [{ name: made.id, key: made.edition, blob: new Blob([made.bytes.slice()]) }];
}

interface Options {
  player?: [Kit, string];
  /** Drops the call if it has not begun, and its answer if it has. */
  unless?: AbortSignal;
  urgent?: boolean;
}

export async function ask<T>(task: (api: Remote<GamesApi>) => T, options: Options = {}): Promise<Awaited<T>> {
  const { player, unless, urgent = true } = options;
  const files = player ? await filesOf(...player) : [];
  const run = async (api: Remote<GamesApi>) => {
    if (unless?.aborted) return undefined;
    await api.prepare(...files);
    return task(api);
  };
  const answer = await pool.run(run, { urgent });
  unless?.throwIfAborted();
  return answer as Awaited<T>;
}
