/** Takes in a record of one of the games without dice. */
import { go } from '../router.svelte';
import { values } from '../storage/store';
import { toast } from '../ui/toasts.svelte';
import { desk, review } from './desk.svelte';
import { ask } from './engine';
import type { Contents } from './worker';

/** The last file of several games, to choose from. */
export interface Collection extends Contents {
  name: string;
  bytes: Uint8Array;
}

export const collectionKey = (game: string): string => `${game} file`;

export async function openGame(game: string, bytes: Uint8Array, number: number): Promise<void> {
  await review(game, await ask((api) => api.extract(bytes, number)));
}

export const isRecord = async (bytes: Uint8Array): Promise<boolean> => !!(await ask((api) => api.contents(bytes)));

/** Shows it in review, and returns false if it is of none of these games. */
export async function openRecord(content: string | Uint8Array, name: string): Promise<boolean> {
  const bytes = typeof content === 'string' ? new TextEncoder().encode(content) : content;
  const contents = await ask((api) => api.contents(bytes));
  if (!contents) return false;
  const { game, games, warnings } = contents;
  if (games.length === 1) {
    await openGame(game, bytes, 0);
    if (warnings.length > 0) toast(`${name}: ${warnings.join('; ')}`);
  } else {
    await values.set(collectionKey(game), { ...contents, name, bytes } satisfies Collection);
    desk.changes++;
    go(`games/${game}/file`);
  }
  return true;
}
