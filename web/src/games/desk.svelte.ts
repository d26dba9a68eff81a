/** Beginning, keeping and taking up games. */
import type { BySeat } from '../generated/BySeat';
import type { BoardView } from '../generated/games/BoardView';
import type { Setup } from '../generated/games/Setup';
import type { Seat } from '../generated/Seat';
import init, { Sheet, startView } from '../generated/tavola_games_wasm';
import { go } from '../router.svelte';
import { newId, values } from '../storage/store';
import { type Kit, labelOf } from './kits';
import { own } from './own.svelte';
import { type Kept, type Mode, Sitting, keyOf } from './sitting.svelte';

export const USUAL_LEVEL = 'level2';
export const PEOPLE = { first: '', second: '' };

/** Counts the games put on a screen, which then reads its own again. */
export const desk = $state({ changes: 0 });

let loading: Promise<unknown> | undefined;
export const ready = (): Promise<unknown> => Promise.all([(loading ??= init()), own.loaded]);

export const opening = (kit: Kit, setup: Setup): BoardView => JSON.parse(startView(kit.name, JSON.stringify(setup)));

export const usualStart = (kit: Kit): BoardView =>
  opening(kit, { size: kit.sizes[0] ?? { rows: 8, columns: 8 }, swap: false });

export function fresh(kit: Kit, position: string, seats: BySeat<string>): Kept {
  const name = (seat: Seat): string => {
    if (seats[seat]) return own.all.find(({ id }) => id === seats[seat])?.name ?? labelOf(seats[seat]);
    return seats.first || seats.second ? 'You' : kit.sides[seat];
  };
  const sheet = Sheet.begin(kit.name, position, name('first'), name('second'));
  const record = sheet.write('tavola', '[]');
  sheet.free();
  return { record, seats: { ...seats }, seed: newId(), judged: [] };
}

export async function put(game: string, mode: Mode, kept: Kept): Promise<void> {
  await values.set(keyOf(game, mode), kept);
  desk.changes++;
  go(mode === 'play' ? `games/${game}` : `games/${game}/review`);
}

/** A game that is under review already keeps its judgements. */
export async function review(game: string, record: string): Promise<void> {
  const before = await values.get<Kept>(keyOf(game, 'review'));
  await put(game, 'review', before?.record === record ? before : { record, seats: PEOPLE, seed: '0', judged: [] });
}

export async function challenge(kit: Kit, player: string): Promise<void> {
  await ready();
  await put(kit.name, 'play', fresh(kit, usualStart(kit).position, { first: '', second: player }));
}

/** With nothing kept, the board is set for a first game. */
export async function takeUp(kit: Kit, mode: Mode): Promise<Sitting | undefined> {
  const [kept] = await Promise.all([values.get<Kept>(keyOf(kit.name, mode)), ready()]);
  if (kept) return new Sitting(kit, mode, kept);
  if (mode === 'review') return undefined;
  return new Sitting(kit, mode, fresh(kit, usualStart(kit).position, { first: '', second: USUAL_LEVEL }));
}
