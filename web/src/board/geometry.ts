/** Where things are on the board, in SVG units. Places are in each side's own numbering: 0 is off and 25 the bar. */
import type { Seat } from '../generated/Seat';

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
  const room = place === BAR ? 4 : UNSQUEEZED;
  const rise = 2 * RADIUS * height * Math.min(1, (room - 1) / Math.max(count - 1, 1));
  if (place === BAR) return { x: WIDTH / 2, y: MIDDLE + (own ? -1 : 1) * (RADIUS + 40 + rise) };
  const point = own ? place : BAR - place;
  return { x: column(point), y: fromEdge(point > 12, RADIUS + 1 + rise) };
}

/** The first seat's place under a spot. */
export function placeAt({ x, y }: Spot): number | undefined {
  if (x > WIDTH - SHELF) return OFF;
  const fromLeft = Math.floor((x - SHELF) / POINT);
  if (fromLeft < 0 || y < 0 || y > HEIGHT) return undefined;
  if (fromLeft === 6) return BAR;
  const index = fromLeft > 6 ? fromLeft - 1 : fromLeft;
  return y < MIDDLE ? 13 + index : 12 - index;
}
