/** The judge's advice in a friendly room, from the workers that Play and the games use. */
import { kitNamed } from '../games/kits';
import type { Hint } from '../generated/Hint';
import { judge } from '../play/coach.svelte';
import { announce } from '../ui/toasts.svelte';
import type { Room } from './room.svelte';

const HINTED_PLAYS = 3;

export async function advise(room: Room): Promise<{ hint?: Hint; path?: number[] }> {
  const kit = kitNamed(room.view.options.game);
  if (kit) {
    const [record, at] = [room.replica.record(), room.board?.events.length ?? 0];
    const { JUDGE, ask } = await import('../games/engine');
    const [best] = (await ask((api) => api.rank(JUDGE, record, at, 1), { player: [kit, JUDGE] })).moves;
    announce((room.news = `Hint: ${best?.move}`));
    return { path: best?.path };
  }
  const [{ setup }, player] = [JSON.parse(room.replica.state()), judge()];
  const { ask } = await import('../engine/analysis');
  const hint = await ask((engine) => engine.hint(player, setup, HINTED_PLAYS), { player });
  announce(`Hint: ${'moves' in hint ? hint.moves[0]?.move : hint.cube.action}`);
  return { hint };
}
