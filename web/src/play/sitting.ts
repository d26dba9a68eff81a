/** All that Play keeps, as plain data that is never changed in place, and the ways in which a match can fork. */
import type { Action } from '../generated/Action';
import type { BySeat } from '../generated/BySeat';
import type { Deed } from '../generated/Deed';
import type { GameTranscript } from '../generated/GameTranscript';
import type { Rules } from '../generated/Rules';
import type { Setup } from '../generated/Setup';
import type { Step } from '../generated/Step';
import { newId } from '../storage/store';
import { other } from '../table';
import { today } from '../ui/time';

export interface Occupant {
  name: string;
  /** A bot's spec. A person has none. */
  player?: string;
  /** What a loaded record says of the bot. */
  engine?: string | null;
}

export interface Game extends GameTranscript {
  /** The game's first rolls, where they are known beforehand. The line's seed gives the rest. */
  script?: Deed[];
  /** Whether it is the duplicate of another. */
  mirrored?: boolean;
}

/** One way that the match went. */
export interface Line {
  /** Also its key in the library. */
  id: string;
  label: string;
  games: Game[];
  seed: string;
  /** Whether every roll came from the seed. */
  seeded: boolean;
  /** Whether it has moves that the library has not been given. */
  unsaved?: boolean;
}

/** A state in a line: its game, and the number of deeds done. */
export interface Cursor {
  game: number;
  place: number;
}

export interface Sitting {
  seats: BySeat<Occupant>;
  tags: [string, string][];
  /** Whether the dice are typed in. */
  realDice: boolean;
  lines: Line[];
  line: number;
  /** Absent at the end of the line, where play goes on. */
  cursor?: Cursor;
  /** Of a person's play, not yet confirmed. */
  steps: Step[];
  paused: boolean;
}

export const CUBE_LIMIT = 1024;
export const USUAL_RULES: Rules = { length: 5, cube_limit: CUBE_LIMIT, crawford: true, jacoby: false, beavers: false };
export const USUAL_LEVEL = 'intermediate';

const START: Record<number, number> = { 6: 5, 8: 3, 13: 5, 24: 2 };

export const newSeed = (): string => crypto.getRandomValues(new Uint32Array(1)).join('');
export const diceOf = (action: Action) => (typeof action === 'object' && 'dice' in action ? action.dice : undefined);
export const stepsOf = (action: Action) => (typeof action === 'object' && 'play' in action ? action.play : undefined);
export const rollsIn = (game: Game): Deed[] => game.deeds.filter((deed) => diceOf(deed.action));

/** Those of which the library lacks some plays. One in which a person has yet to play is not worth keeping. */
export function unsavedLines({ seats, lines }: Sitting): Line[] {
  const counts = ({ seat, action }: Deed) => stepsOf(action) && (!seats[seat].player || seats[other(seat)].player);
  return lines.filter(({ unsaved, games }) => unsaved && games.some(({ deeds }) => deeds.some(counts)));
}

export function opening(rules: Rules): Setup {
  const side = Array.from({ length: 25 }, (_, index) => START[index + 1] ?? 0);
  const [score, cube] = [
    { first: 0, second: 0 },
    { value: 1, owner: null },
  ];
  return { rules, score, crawford_game: false, cube, mover: 'first', board: [side, side], phase: 'opening' };
}

export function newSitting(
  given: BySeat<Occupant>,
  start: Setup,
  { realDice = false, seed = newSeed() } = {},
): Sitting {
  const date = today().replaceAll('-', '.');
  const line = { id: newId(), label: 'Original', games: [{ start, deeds: [] }], seed, seeded: !realDice };
  const tags: Sitting['tags'] = [
    ['Site', 'Tavola'],
    ['EventDate', date],
  ];
  // What an old record said of a bot need not be true of it today.
  const seats = { first: { ...given.first, engine: null }, second: { ...given.second, engine: null } };
  return { seats, tags, realDice, lines: [line], line: 0, steps: [], paused: false };
}

/** The rolls that were made, and then those that the script still holds. */
function knownRolls(game: Game): Deed[] {
  const made = rollsIn(game).map(({ seat, action }) => ({ seat, action }));
  return [...made, ...(game.script ?? []).slice(made.length)];
}

/** A new line whose last game is `game`. Unless the dice are kept, it has a new seed. */
function fork(line: Line, number: number, game: Game, label: string, keepsDice = false): Line {
  const dice = keepsDice ? { seed: line.seed, seeded: line.seeded } : { seed: newSeed(), seeded: false };
  return { id: newId(), label, games: [...line.games.slice(0, number), { ...game, awarded: null }], ...dice };
}

/** Goes on from a past state. With fresh dice, a roll that lies on the board there is thrown again. */
export function branched(line: Line, game: Game, { game: number, place }: Cursor, sameDice: boolean): Line {
  const deeds = game.deeds.slice(0, place);
  if (sameDice) return fork(line, number, { ...game, deeds, script: knownRolls(game) }, 'Same dice', true);
  if (diceOf(deeds.at(-1)?.action ?? 'roll')) deeds.pop();
  return fork(line, number, { ...game, deeds, script: [] }, 'Fresh dice');
}

/** A game from a set-up keeps its first roll. */
export function restarted(line: Line, game: Game, number: number): Line {
  const rollsFirst = game.start.phase !== 'opening' && typeof game.start.phase === 'string';
  return fork(line, number, { ...game, deeds: [], script: rollsFirst ? knownRolls(game).slice(0, 1) : [] }, 'Restart');
}

/** Each side gets the other's checkers, cube and dice. The score stays with the players. */
export function duplicated(line: Line, game: Game, number: number): Line {
  const { mover, cube } = game.start;
  const start = { ...game.start, mover: other(mover), cube: { ...cube, owner: cube.owner && other(cube.owner) } };
  const script = knownRolls(game).map((roll) => ({ ...roll, seat: other(roll.seat) }));
  const mirrored = !game.mirrored;
  return fork(line, number, { start, deeds: [], script, mirrored }, mirrored ? 'Duplicate' : 'Original dice');
}
