/** Left alone in a friendly room, a player goes on against a bot on their own device. */
import { tick } from 'svelte';
import { readyLevels } from '../engine/bots';
import type { Transcript } from '../generated/Transcript';
import { begin } from '../play/current.svelte';
import { newSeed } from '../play/sitting';
import { go } from '../router.svelte';
import { newId } from '../storage/store';
import { other } from '../table';
import type { Room } from './room.svelte';

const STAND_IN = 'advanced';
const BOARD_STAND_IN = 'level3';

/** Fetches what backgammon would need, since it may be the server that goes. */
export function prepareToCarryOn(): void {
  void Promise.allSettled([readyLevels(), import('../play/Play.svelte')]);
}

/** The room is left only once all is at hand to go on without it. */
export async function carryOn(room: Room): Promise<void> {
  const { seat, options } = room.view;
  if (room.board) {
    const [record, { PEOPLE, put, ready }] = [room.replica.record(), await import('../games/desk.svelte')];
    await ready();
    if (room.isConnected) await room.leave();
    const seats = { ...PEOPLE, [other(seat)]: BOARD_STAND_IN };
    return put(options.game, 'play', { record, seats, seed: newId(), judged: [] });
  }
  const { players, tags, games }: Transcript = JSON.parse(room.replica.transcript());
  const seats = {
    ...players,
    [other(seat)]: { name: `${room.name(other(seat))}, then ${STAND_IN}`, player: STAND_IN },
  };
  const line = { id: newId(), label: 'Original', games, seed: newSeed(), seeded: false };
  await readyLevels();
  if (room.isConnected) await room.leave();
  // The room's board gives the view back before Play chooses its own.
  go('room', { replace: true });
  await tick();
  await begin({ seats, tags, realDice: false, lines: [line], line: 0, steps: [], paused: false });
}
