/** Where each cell is drawn. Neighbours in a row are one `CELL` apart. */
import type { Layout } from '../../generated/games/Layout';
import type { Size } from '../../generated/games/Size';
import type { Seat } from '../../generated/Seat';

export const CELL = 100;
/** From a hexagon's centre to its corners. */
export const REACH = CELL / Math.sqrt(3);

export interface Point {
  x: number;
  y: number;
}

export class Grid {
  readonly rows: number;
  readonly columns: number;
  readonly width: number;
  readonly height: number;
  /** Those that a piece may stand on. */
  readonly cells: number[];
  readonly hexagonal: boolean;
  readonly draughts: boolean;
  readonly rim: number;
  /** Left and right. A rhombus needs room for its points. */
  readonly #margin: number;
  /** Whether rows count upwards, and columns leftwards. */
  readonly #up: boolean;
  readonly #left: boolean;

  /** `near` is the side to have at the bottom, if the game has sides of the board. */
  constructor(layout: Layout, { rows, columns }: Size, near?: Seat) {
    [this.rows, this.columns] = [rows, columns];
    [this.hexagonal, this.draughts] = [layout === 'hexagons', layout === 'draughts'];
    this.#left = this.draughts ? near === 'first' : layout === 'row_one_at_bottom' && near === 'second';
    this.#up = (layout === 'row_one_at_bottom') !== this.#left;
    this.rim = this.hexagonal ? 58 : this.draughts ? 22 : 36;
    this.#margin = this.hexagonal ? 126 : this.rim;
    this.width = 2 * this.#margin + CELL * (this.hexagonal ? columns + (rows - 1) / 2 : columns);
    this.height = 2 * this.rim + CELL + (rows - 1) * (this.hexagonal ? 1.5 * REACH : CELL);
    this.cells = [...Array(rows * columns).keys()].filter((cell) => !this.draughts || this.isOdd(cell));
  }

  place = (cell: number): [row: number, column: number] => [Math.floor(cell / this.columns), cell % this.columns];

  isOdd(cell: number): boolean {
    const [row, column] = this.place(cell);
    return (row + column) % 2 === 1;
  }

  /** Of a place that may be off the board. */
  at(row: number, column: number): Point {
    const [down, across] = [this.#up ? this.rows - 1 - row : row, this.#left ? this.columns - 1 - column : column];
    const first = this.rim + CELL / 2;
    return this.hexagonal
      ? { x: this.#margin + CELL * (across + (down + 1) / 2), y: first + 1.5 * REACH * down }
      : { x: first + CELL * across, y: first + CELL * down };
  }

  centre = (cell: number): Point => this.at(...this.place(cell));

  letter = (column: number): string => String.fromCharCode(97 + column);

  name(cell: number): string {
    const [row, column] = this.place(cell);
    return this.draughts ? String((cell >> 1) + 1) : `${this.letter(column)}${row + 1}`;
  }

  cellAt({ x, y }: Point): number | undefined {
    const distance = (cell: number): number => Math.hypot(this.centre(cell).x - x, this.centre(cell).y - y);
    const nearest = this.cells.reduce((best, cell) => (distance(cell) < distance(best) ? cell : best));
    return distance(nearest) < 0.71 * CELL ? nearest : undefined;
  }

  /** The next cell on the screen, or the same one at the edge. */
  beside(cell: number, right: number, down: number): number {
    let [row, column] = this.place(cell);
    row += this.#up ? -down : down;
    column += (this.#left ? -right : right) * (this.draughts ? 2 : 1);
    if (this.draughts && down) column ^= 1;
    return row >= 0 && row < this.rows && column >= 0 && column < this.columns ? row * this.columns + column : cell;
  }
}
