import type { Mistake } from '../generated/lab/Mistake';

/** As annotators write them, so that colour is not the only sign. */
export const MARKS: Record<Mistake, string> = { error: '?', blunder: '??' };

export const rate = (value: number | null | undefined): string => value?.toFixed(1) ?? '–';

export const stakes = (length: number): string => (length > 0 ? `Match to ${length}` : 'Money play');

export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${count.toLocaleString()} ${count === 1 ? one : many}`;
