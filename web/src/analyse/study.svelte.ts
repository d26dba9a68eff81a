/** The position being analysed, and the ways to change it. */
import { BAR, OFF, type Position } from '../board/geometry';
import { checkersOf, positionOf } from '../board/position';
import type { BySeat } from '../generated/BySeat';
import type { Seat } from '../generated/Seat';
import type { Setup } from '../generated/Setup';
import type { Step } from '../generated/Step';
import { USUAL_RULES, opening } from '../play/sitting';
import { Table, other } from '../table';
import { messageOf } from '../ui/toasts.svelte';

const MOST_UNDONE = 200;
export const START: Setup = { ...opening({ ...USUAL_RULES, length: 0 }), phase: { moving: [3, 1] } };

function onTable<T>(setup: Setup, use: (table: Table) => T): T {
  const table = new Table(setup);
  try {
    return use(table);
  } finally {
    table.free();
  }
}

function withCheckers(setup: Setup, checkers: BySeat<number[]>): Setup {
  return { ...setup, board: [checkers[setup.mover].slice(1), checkers[other(setup.mover)].slice(1)] };
}

/** The table must be ready before one is made. */
export class Study {
  setup = $state.raw(START);
  #earlier = $state.raw<Setup[]>([]);

  /** With the reason, if it cannot be played. */
  readonly shown: { game: Position; problem?: string } = $derived.by(() => {
    try {
      return { game: onTable(this.setup, (table) => table.view('first').game) };
    } catch (error) {
      return { game: positionOf(this.setup), problem: messageOf(error) };
    }
  });

  get canUndo(): boolean {
    return this.#earlier.length > 0;
  }

  change(change: Partial<Setup>): void {
    this.#earlier = [...this.#earlier.slice(-MOST_UNDONE), this.setup];
    const next = { ...this.setup, ...change };
    // An XGID has no other phases without dice.
    const pending = next.phase === 'doubled' && change.phase;
    this.setup = pending || Object(next.phase).moving ? next : { ...next, phase: 'before_roll' };
  }

  undo(): void {
    this.setup = this.#earlier.at(-1) ?? this.setup;
    this.#earlier = this.#earlier.slice(0, -1);
  }

  giveTurn(mover: Seat): void {
    this.change({ mover, board: withCheckers({ ...this.setup, mover }, checkersOf(this.setup)).board });
  }

  allOnBar(): void {
    const side = Array.from({ length: BAR }, (_, index) => (index + 1 === BAR ? 15 : 0));
    this.change({ board: [side, side] });
  }

  /** A blot there goes to the bar, and a point that the other side holds refuses the checker. */
  shift(seat: Seat, from: number, to: number): void {
    const checkers = checkersOf(this.setup);
    const move = (side: Seat, start: number, end: number) => {
      checkers[side] = checkers[side].map((count, place) => count - Number(place === start) + Number(place === end));
    };
    const defenders = to === OFF || to === BAR ? 0 : (checkers[other(seat)][BAR - to] ?? 0);
    if (defenders > 1) return;
    if (defenders === 1) move(other(seat), BAR - to, BAR);
    move(seat, from, to);
    this.change({ board: withCheckers(this.setup, checkers).board });
  }

  play(steps: Step[]): void {
    const after = onTable(this.setup, (table) => {
      table.command(this.setup.mover, { act: { play: steps } });
      return table.setup();
    });
    this.change(after);
  }
}
