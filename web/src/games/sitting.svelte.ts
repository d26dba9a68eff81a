/** One game on the screen: its record, the place in it that is shown, and the move being entered. */
import type { BySeat } from '../generated/BySeat';
import type { BoardAction } from '../generated/games/BoardAction';
import type { BoardView } from '../generated/games/BoardView';
import type { JudgedMove } from '../generated/games/JudgedMove';
import type { Outcome } from '../generated/Outcome';
import type { Seat } from '../generated/Seat';
import { Sheet } from '../generated/tavola_games_wasm';
import { values } from '../storage/store';
import type { Kit } from './kits';

/** Each game keeps one in play and one in review. */
export type Mode = 'play' | 'review';

export interface Kept {
  /** In Tavola's own format. */
  record: string;
  /** A player's name, or '' for a person. */
  seats: BySeat<string>;
  seed: string;
  /** By entry. */
  judged: (JudgedMove | null)[];
}

export interface Entry {
  seat: Seat;
  text: string;
  kind: 'move' | 'pass' | 'word';
  comment: string | null;
}

interface Summary {
  names: BySeat<string>;
  entries: Entry[];
  outcome: Outcome | null;
}

export const keyOf = (game: string, mode: Mode): string => `${game} in ${mode}`;

export class Sitting {
  readonly seats: BySeat<string>;
  readonly seed: string;
  /** Without what was tried in a review. */
  readonly #original: string;
  #sheet: Sheet;
  #summary: Summary;
  #judged: Kept['judged'];
  record: string;
  /** The entries before the position shown. */
  at = $state(0);
  steps = $state.raw<number[]>([]);
  /** In a review, where the moves being tried leave the game. */
  branch = $state<number>();

  readonly view: BoardView = $derived.by(() => this.viewAt(this.at, this.steps));
  readonly latest: BoardView = $derived.by(() => this.viewAt(this.entries.length));

  constructor(
    readonly kit: Kit,
    readonly mode: Mode,
    { record, seats, seed, judged }: Kept,
  ) {
    [this.seats, this.seed, this.#original] = [seats, seed, record];
    this.#sheet = new Sheet(record);
    this.record = $state(record);
    this.#summary = $state.raw(JSON.parse(this.#sheet.summary()));
    this.#judged = $state.raw(judged);
    this.at = mode === 'play' ? this.entries.length : 0;
  }

  get names(): BySeat<string> {
    return this.#summary.names;
  }

  get entries(): Entry[] {
    return this.#summary.entries;
  }

  get judged(): Kept['judged'] {
    return this.#judged.slice(0, this.branch);
  }

  /** By the board, or else by what the record says. */
  get result(): string | undefined {
    const { outcome } = this.#summary;
    const awarded = outcome && (outcome.winner ? `${this.kit.sides[outcome.winner]} wins` : 'Drawn');
    return this.latest.result ?? awarded ?? undefined;
  }

  get outcome(): Outcome | null {
    return this.#summary.outcome;
  }

  get isLatest(): boolean {
    return this.at === this.entries.length;
  }

  get mayMove(): boolean {
    const isPerson = !this.seats[this.view.diagram.mover];
    return !this.view.result && (this.mode === 'review' || (isPerson && !this.result));
  }

  /** The move that the steps make, which may yet go on. */
  get entered(): string | undefined {
    return this.steps.length > 0 ? this.#sheet.entered(this.at, Uint16Array.from(this.steps)) : undefined;
  }

  /** The last move of a person's. */
  get undoable(): number {
    return this.entries.findLastIndex(({ seat, kind }) => kind !== 'pass' && !this.seats[seat]);
  }

  viewAt(at: number, steps: number[] = []): BoardView {
    void this.#summary;
    return JSON.parse(this.#sheet.view(at, Uint16Array.from(steps)));
  }

  show(at: number): void {
    [this.at, this.steps] = [Math.max(0, Math.min(at, this.entries.length)), []];
  }

  pick(cell: number): void {
    this.steps = [...this.steps, cell];
    if (this.view.next.length === 0) this.stop();
  }

  stop(): void {
    if (this.entered) this.play(this.entered);
  }

  /** In the position shown. It replaces the moves that followed, unless it is the next one of a review. */
  play(move: string): void {
    if (this.mode === 'review' && this.entries[this.at]?.text === move) {
      return this.show(this.at + (this.entries[this.at + 1]?.kind === 'pass' ? 2 : 1));
    }
    this.act(this.view.diagram.mover, { move }, this.at);
  }

  act(seat: Seat, action: BoardAction, at = this.entries.length): void {
    const follows = this.at === at || action === 'resign';
    this.#sheet.act(at, JSON.stringify(seat), JSON.stringify(action));
    if (this.mode === 'review') this.branch = Math.min(at, this.branch ?? at);
    this.#changed(follows);
  }

  undo(): void {
    if (this.steps.length > 0) return void (this.steps = []);
    if (this.undoable < 0) return;
    this.#sheet.cut(this.undoable);
    this.#changed(true);
  }

  leaveBranch(): void {
    const at = this.branch ?? this.at;
    this.#sheet.free();
    [this.#sheet, this.branch] = [new Sheet(this.#original), undefined];
    this.#changed(false);
    this.show(at);
  }

  note(at: number, judged: JudgedMove): void {
    const length = Math.max(this.#judged.length, at + 1);
    this.#judged = Array.from({ length }, (_, place) => (place === at ? judged : (this.#judged[place] ?? null)));
    this.#keep();
  }

  write(format: string): string {
    return this.#sheet.write(format, JSON.stringify(this.judged));
  }

  #changed(follows: boolean): void {
    this.record = this.#sheet.write('tavola', '[]');
    this.#summary = JSON.parse(this.#sheet.summary());
    if (follows) this.show(this.entries.length);
    if (this.mode === 'play') this.#keep();
  }

  #keep(): void {
    const { seats, seed } = this;
    const record = this.mode === 'play' ? this.record : this.#original;
    void values.set(keyOf(this.kit.name, this.mode), { record, seats, seed, judged: this.#judged } satisfies Kept);
  }
}
