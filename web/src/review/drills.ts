/** What a drill asks, and in which order. */
import type { SetPosition } from '../generated/lab/SetPosition';
import { values } from '../storage/store';
import { dateOf, library, titleOf } from './library.svelte';

/** By XGID: right answers in a row, and when it was last asked. */
export type Results = Record<string, { streak: number; at: number }>;

export const BLUNDERS = 'blunders';
/** Right this many times running, a position counts as learned. */
export const LEARNED = 2;
const KEY = 'drill results';

/** The costliest first. */
export function ownBlunders(): SetPosition[] {
  const made = library.all.flatMap((entry) =>
    (entry.review?.marks.blunders ?? [])
      .filter(({ seat }) => seat === library.ownSeat(entry))
      .map((blunder) => ({ ...blunder, entry })),
  );
  const described = made
    .sort((a, b) => b.loss - a.loss)
    .map(
      ({ xgid, chosen, entry }) => [xgid, `In ${titleOf(entry)}, ${dateOf(entry)}, the choice was ${chosen}.`] as const,
    );
  return [...new Map(described)].map(([xgid, comment]) => ({ xgid, comment }));
}

export const results = async (): Promise<Results> => (await values.get<Results>(KEY)) ?? {};

export async function recordAnswer(xgid: string, right: boolean): Promise<void> {
  const known = await results();
  await values.set(KEY, { ...known, [xgid]: { streak: right ? (known[xgid]?.streak ?? 0) + 1 : 0, at: Date.now() } });
}

/** The least known first; of those, the ones not asked for longest. */
export function mostDue(positions: SetPosition[], known: Results): SetPosition[] {
  const of = ({ xgid }: SetPosition) => known[xgid] ?? { streak: 0, at: 0 };
  return positions.toSorted((a, b) => of(a).streak - of(b).streak || of(a).at - of(b).at);
}
