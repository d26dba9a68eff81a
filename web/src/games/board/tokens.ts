/** Gives pieces an identity from one position to the next, so that they can be seen to move. */
import type { Piece } from '../../generated/games/Piece';

export interface Token extends Piece {
  id: number;
  cell: number;
  /** The cells by which it has just come. */
  route?: number[];
}

let count = 0;

/** A token that has not changed stays the same object. `path` is the last move's. */
export function follow(before: Token[], pieces: (Piece | null)[], path: number[], flips: boolean): Token[] {
  const stays = ({ cell, seat }: Token): boolean => (flips ? !!pieces[cell] : pieces[cell]?.seat === seat);
  const kept = new Map(before.filter(stays).map((token) => [token.cell, token]));
  const arrivals = pieces.filter((piece, cell) => piece && !kept.has(cell));
  return pieces.flatMap((piece, cell): Token[] => {
    if (!piece) return [];
    const old = kept.get(cell);
    if (old) return [old.seat === piece.seat && old.king === piece.king ? old : { ...piece, id: old.id, cell }];
    const [left, ...others] = before.filter((token) => token.seat === piece.seat && !stays(token));
    if (flips || !left || others.length > 0 || arrivals.filter((other) => other?.seat === piece.seat).length > 1) {
      return [{ ...piece, id: count++, cell }];
    }
    const isPath = path.at(-1) === cell && path.includes(left.cell);
    return [{ ...piece, id: left.id, cell, route: isPath ? path.slice(path.indexOf(left.cell)) : [left.cell, cell] }];
  });
}
