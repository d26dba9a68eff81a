/** A sitting at the table. The table knows the rules; this keeps the two in step, and tells `onchange`. */
import type { Action } from '../generated/Action';
import type { Event } from '../generated/Event';
import type { Seat } from '../generated/Seat';
import type { Setup } from '../generated/Setup';
import type { Step } from '../generated/Step';
import type { TableView } from '../generated/TableView';
import type { View } from '../generated/View';
import { Table } from '../table';
import { log } from '../ui/log';
import { type Cursor, type Game, type Line, type Sitting, diceOf, rollsIn } from './sitting';

const json = JSON.stringify;

/** What the table says of the game that is shown. */
interface Shown {
  view: TableView<View>;
  /** To the game's end, wherever the cursor is. */
  events: Event[];
  /** By place. */
  setups: Setup[];
}

export class Match {
  sitting: Sitting;
  #shown: Shown;
  #table!: Table;
  #turnStarted = performance.now();
  /** Counts the changes that would make a waiting answer stale. */
  epoch = $state(0);
  onchange = (): void => {};

  /** It throws if the sitting breaks the rules. */
  constructor(sitting: Sitting) {
    this.sitting = $state.raw(sitting);
    this.#shown = $state.raw(this.#replay());
  }

  get view(): TableView<View> {
    return this.#shown.view;
  }

  get events(): Event[] {
    return this.#shown.events;
  }

  get line(): Line {
    return this.sitting.lines[this.sitting.line] as Line;
  }

  get gameNumber(): number {
    return this.sitting.cursor?.game ?? this.line.games.length - 1;
  }

  get game(): Game {
    return this.line.games[this.gameNumber] as Game;
  }

  get place(): number {
    return this.sitting.cursor?.place ?? this.game.deeds.length;
  }

  get live(): boolean {
    return !this.sitting.cursor && !this.sitting.paused;
  }

  get decider(): Seat | undefined {
    return deciderIn(this.view);
  }

  /** The person who is to decide now. */
  get person(): Seat | undefined {
    return this.live && this.decider && !this.isBot(this.decider) ? this.decider : undefined;
  }

  /** There are dice, and they cannot be played. */
  get dancing(): boolean {
    return this.view.can_confirm && !this.view.can_undo;
  }

  /** For asking; changes go through the match. */
  get table(): Pick<Table, 'state' | 'entered' | 'forced'> {
    return this.#table;
  }

  setupAt(place = this.place): Setup {
    return this.#shown.setups[place] as Setup;
  }

  isBot(seat: Seat): boolean {
    return this.sitting.seats[seat].player !== undefined;
  }

  can(action: Action): boolean {
    return this.person !== undefined && this.view.game.actions.some((offered) => json(offered) === json(action));
  }

  /** Makes the entered steps these. A bot's are shown, but not kept. */
  enter(steps: Step[]): void {
    const seat = this.decider ?? 'first';
    this.#table.command(seat, { go_to: this.place });
    this.#table.command(seat, { steps });
    this.#shown = { ...this.#shown, view: this.#table.view(seat) };
    if (this.person) this.update({ steps });
  }

  /** `seconds` is the thinking time. */
  act(seat: Seat, action: Action, seconds = (performance.now() - this.#turnStarted) / 1000): void {
    this.#table.command(seat, { act: action });
    log(`${seat}: ${json(action)} gives ${this.#table.view(seat).game.xgid}`);
    const deed = { seat, action, note: action === 'roll' || diceOf(action) ? null : { seconds } };
    const games = this.line.games.with(-1, { ...this.game, awarded: null, deeds: [...this.game.deeds, deed] });
    const view = this.#look();
    this.#shown = { view, events: view.events, setups: [...this.#shown.setups, this.#table.setup()] };
    this.#moveOn(this.#withLine({ games, unsaved: true }));
  }

  /** The script's next roll, if it has one. */
  get scriptedRoll() {
    return this.game.script?.[rollsIn(this.game).length];
  }

  rollDice(): void {
    const scripted = this.scriptedRoll;
    const [seat, action] = scripted
      ? [scripted.seat, scripted.action]
      : this.#table.dice(this.line.seed, this.gameNumber);
    this.act(this.view.game.mover ?? seat, action);
  }

  nextGame(): void {
    const start = this.#table.nextGame();
    if (start) this.#jump(this.#withLine({ games: [...this.line.games, { start, deeds: [] }] }));
  }

  /** With no cursor, to the end. */
  goTo(cursor?: Cursor): void {
    const { games } = this.line;
    const atEnd = cursor?.game === games.length - 1 && cursor.place >= (games.at(-1)?.deeds.length ?? 0);
    this.#jump({ cursor: atEnd ? undefined : cursor });
  }

  chooseLine(line: number): void {
    this.#jump({ line, cursor: undefined });
  }

  addLine(line: Line): void {
    const { lines } = this.sitting;
    this.#jump({ lines: [...lines, line], line: lines.length, cursor: undefined, paused: false });
  }

  /** For what leaves the position as it is, but may change who is to act. */
  rearrange(change: Partial<Pick<Sitting, 'paused' | 'seats'>>): void {
    this.#jump(change);
  }

  /** For what changes nothing on the table. */
  update(change: Partial<Sitting>): void {
    this.sitting = { ...this.sitting, ...change };
    this.onchange();
  }

  close(): void {
    this.onchange = () => {};
    this.epoch++;
  }

  #withLine(change: Partial<Line>): Partial<Sitting> {
    return { lines: this.sitting.lines.with(this.sitting.line, { ...this.line, ...change }) };
  }

  #moveOn(change: Partial<Sitting>): void {
    this.epoch++;
    this.#turnStarted = performance.now();
    this.update({ ...change, steps: [] });
  }

  #jump(change: Partial<Sitting>): void {
    this.sitting = { ...this.sitting, ...change, steps: [] };
    this.#table.free();
    this.#shown = this.#replay();
    this.#moveOn({});
  }

  #look(): TableView<View> {
    const view = this.#table.view('first');
    return deciderIn(view) === 'second' ? this.#table.view('second') : view;
  }

  #replay(): Shown {
    const table = (this.#table = new Table(this.game.start));
    const setups = [table.setup()];
    for (const { seat, action } of this.game.deeds) {
      table.command(seat, { act: action });
      setups.push(table.setup());
    }
    const { events } = table.view('first');
    table.command('first', { go_to: this.place });
    const [{ steps }, seat] = [this.sitting, deciderIn(table.view('first'))];
    if (seat && steps.length > 0) table.command(seat, { steps });
    return { view: this.#look(), events, setups };
  }
}

function deciderIn({ turn }: TableView<View>): Seat | undefined {
  return typeof turn === 'object' && 'decision' in turn ? turn.decision : undefined;
}
