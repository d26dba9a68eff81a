/**
 * Where things are on the board, in SVG units and in White's view; an orientation then turns the whole drawing. Places
 * are in each side's own numbering: 0 is off and 25 the bar.
 */
import type { Seat } from '../generated/Seat';
import type { View } from '../generated/View';

/** What is needed to draw a position. */
export type Position = Pick<View, 'checkers' | 'cube' | 'crawford_game' | 'rules' | 'mover' | 'dice'> & Partial<View>;

export const OFF = 0;
export const BAR = 25;

export const POINT = 64;
export const RADIUS = 29;
export const RIM = 30;
/** The cube's shelf on the left, and the trays on the right. */
export const SHELF = 76;
export const FELT_HEIGHT = 680;
export const WIDTH = 2 * SHELF + 13 * POINT;
export const HEIGHT = FELT_HEIGHT + 2 * RIM;
export const MIDDLE = HEIGHT / 2;
export const POINT_LENGTH = 280;
export const SLAB = 17;
const UNSQUEEZED = 5;

export interface Spot {
  x: number;
  y: number;
}

/** Each turn is the first four numbers of an SVG matrix. */
export const ORIENTATIONS = {
  white: { label: 'White’s view', turn: [1, 0, 0, 1] },
  red: { label: 'Red’s view', turn: [-1, 0, 0, -1] },
  home: { label: 'Home boards down', turn: [0, 1, -1, 0] },
  outer: { label: 'Outer boards down', turn: [0, -1, 1, 0] },
  magriel: { label: 'Magriel’s view', turn: [-1, 0, 0, 1] },
} as const;
export type Orientation = keyof typeof ORIENTATIONS;

const turnOf = (view: Orientation) => (ORIENTATIONS[view] ?? ORIENTATIONS.white).turn;

export function sizeOf(view: Orientation): { width: number; height: number } {
  return turnOf(view)[0] === 0 ? { width: HEIGHT, height: WIDTH } : { width: WIDTH, height: HEIGHT };
}

/** The transform of the whole drawing, and the one that sets a figure in it upright again. */
export function transforms(view: Orientation): { whole: string; upright: string } {
  const [[a, b, c, d], { width, height }] = [turnOf(view), sizeOf(view)];
  const shift = [(width - a * WIDTH - c * HEIGHT) / 2, (height - b * WIDTH - d * HEIGHT) / 2];
  return { whole: `matrix(${[a, b, c, d, ...shift].join(' ')})`, upright: `matrix(${a} ${c} ${b} ${d} 0 0)` };
}

/** How far right a spot is on the screen, with its height to break ties. */
export function rightward(view: Orientation, { x, y }: Spot): number {
  const [a, b, c, d] = turnOf(view);
  return a === 0 ? b * x + (c * y) / HEIGHT : a * x + (d * y) / HEIGHT;
}

/** The first seat sits at the bottom, with its home board on the right. */
export function column(point: number): number {
  const fromLeft = point > 12 ? point - 13 : 12 - point;
  return SHELF + POINT * (fromLeft + (fromLeft > 5 ? 1.5 : 0.5));
}

/** The centre of a checker at `height` in a stack of `count`. Tall stacks overlap. */
export function spot(seat: Seat, place: number, height: number, count: number): Spot {
  const own = seat === 'first';
  const fromEdge = (onTop: boolean, distance: number) => (onTop ? RIM + distance : HEIGHT - RIM - distance);
  if (place === OFF) return { x: WIDTH - SHELF / 2, y: fromEdge(!own, SLAB / 2 + 3 + (SLAB + 1.5) * height) };
  const rise = 2 * RADIUS * height * Math.min(1, (UNSQUEEZED - 1) / Math.max(count - 1, 1));
  if (place === BAR) return { x: WIDTH / 2, y: MIDDLE + (own ? -1 : 1) * (RADIUS + 40 + rise) };
  const point = own ? place : BAR - place;
  return { x: column(point), y: fromEdge(point > 12, RADIUS + 1 + rise) };
}

/** A side's place under a spot. */
export function placeAt(seat: Seat, { x, y }: Spot): number | undefined {
  if (x > WIDTH - SHELF) return OFF;
  const fromLeft = Math.floor((x - SHELF) / POINT);
  if (fromLeft < 0 || y < 0 || y > HEIGHT) return undefined;
  if (fromLeft === 6) return BAR;
  const index = fromLeft > 6 ? fromLeft - 1 : fromLeft;
  const point = y < MIDDLE ? 13 + index : 12 - index;
  return seat === 'first' ? point : BAR - point;
}

/** Whose checkers are under a spot. Each side has its half of the bar and its own tray. */
export function ownerAt({ checkers }: Position, at: Spot): Seat | undefined {
  const nearer = at.y < MIDDLE === (placeAt('first', at) === BAR) ? 'first' : 'second';
  return (['first', 'second'] as const).find((seat) => {
    const place = placeAt(seat, at);
    return place !== undefined && checkers[seat][place] && (seat === nearer || (place !== OFF && place !== BAR));
  });
}

/** Each rolls on their own right. */
export const diceCentre = (seat: Seat): number => WIDTH / 2 + (seat === 'first' ? 3.5 : -3.5) * POINT;
