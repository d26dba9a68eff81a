/** Set-ups as the board draws them. Unlike the table, this accepts one that cannot be played. */
import type { BySeat } from '../generated/BySeat';
import type { Setup } from '../generated/Setup';
import type { Position } from './geometry';

const CHECKERS = 15;

export const rollOf = ({ phase }: Setup): [number, number] | undefined =>
  typeof phase === 'object' && 'moving' in phase ? phase.moving : undefined;

export function checkersOf({ board, mover }: Setup): BySeat<number[]> {
  const withOff = (side: number[]) => [side.reduce((off, count) => off - count, CHECKERS), ...side];
  const [own, other] = [withOff(board[0]), withOff(board[1])];
  return mover === 'first' ? { first: own, second: other } : { first: other, second: own };
}

export function positionOf(setup: Setup): Position {
  const { cube, crawford_game, rules, score, mover } = setup;
  const dice = (rollOf(setup) ?? []).map((pips) => ({ pips, used: false }));
  return { checkers: checkersOf(setup), cube, crawford_game, rules, score, mover, dice };
}
