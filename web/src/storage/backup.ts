/** Everything that the page keeps, as one file: MessagePack, gzipped. */
import { decode, encode } from '@msgpack/msgpack';
import { restoreSettings, settings, storeSettings } from '../settings.svelte';
import { download } from '../ui/files';
import { today } from '../ui/time';
import { SCHEMA_VERSION, STORE_NAMES, Store, type StoreName } from './store';

export const BACKUP_ENDING = '.tavola-backup';
const OPTIONS = { ignoreUndefined: true };

interface Backup {
  tavola_backup: number;
  settings: unknown;
  stores: Record<StoreName, [string, unknown][]>;
}

const piped = (data: Blob, through: GenericTransformStream): Response =>
  new Response(data.stream().pipeThrough(through));

export async function backUp(): Promise<void> {
  const stores = await Promise.all(STORE_NAMES.map(async (name) => [name, await new Store(name).entries()]));
  const backup: Backup = {
    tavola_backup: SCHEMA_VERSION,
    settings: { ...settings },
    stores: Object.fromEntries(stores),
  };
  const packed = piped(new Blob([encode(backup, OPTIONS)]), new CompressionStream('gzip'));
  download(`${today()}${BACKUP_ENDING}`, await packed.blob());
}

async function read(file: File): Promise<Backup> {
  const unpack = async () => decode(await piped(file, new DecompressionStream('gzip')).arrayBuffer()) as Backup | null;
  const backup = await unpack().catch(() => null);
  if (backup && backup.tavola_backup > SCHEMA_VERSION)
    throw new Error('The backup is of a later version: upgrade Tavola.');
  if (!backup?.tavola_backup || !STORE_NAMES.every((name) => Array.isArray(backup.stores?.[name]))) {
    throw new Error(`${file.name} is not a Tavola backup, or it is damaged.`);
  }
  return backup;
}

/**
 * Adds what the backup has and this browser lacks, so that restoring an old one loses nothing. Only the settings
 * are replaced. The page then starts afresh.
 */
export async function restore(file: File): Promise<void> {
  const backup = await read(file);
  const matches = new Set((await new Store('matches').entries()).map(([id]) => id));
  for (const name of STORE_NAMES) {
    const store = new Store(name);
    for (const [key, value] of backup.stores[name]) {
      // A match's findings fit only its own record.
      const isKept = name === 'findings' ? matches.has(key) : (await store.get(key)) !== undefined;
      // A decoded array of bytes is a view of the whole backup, all of which would be stored with it.
      if (!isKept && !(await store.set(key, decode(encode(value, OPTIONS))))) {
        throw new Error('The backup could not be restored in full.');
      }
    }
  }
  restoreSettings(backup.settings);
  storeSettings();
  location.reload();
}
