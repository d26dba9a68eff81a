/** Ways from a player to the screens that use it. */
import { go } from '../router.svelte';
import { forms } from './forms.svelte';

export function compete(name: string): void {
  forms.compete.players[0] = name;
  go('lab/compete');
}

export function evolveFrom(name: string): void {
  forms.evolve.from = name;
  go('lab/evolve');
}

export async function trainLike(name: string): Promise<void> {
  await forms.trainLike(name);
  go('lab/train');
}
