/** A person's match against a bot. The table in wasm knows the rules; this paces the game and keeps it stored. */
import { engine } from './engine/client';
import type { Action } from './generated/Action';
import type { BySeat } from './generated/BySeat';
import type { Command } from './generated/Command';
import type { Hint } from './generated/Hint';
import type { Rules } from './generated/Rules';
import type { Seat } from './generated/Seat';
import type { Step } from './generated/Step';
import type { TableView } from './generated/TableView';
import { Session } from './generated/tavola_wasm';
import type { View } from './generated/View';

export const PERSON: Seat = 'first';
export const BOT: Seat = 'second';

/** It holds a Tavola record, which carries its own version. */
const STORAGE_KEY = 'tavola.match';
const HINTED_PLAYS = 5;
/** Milliseconds that let the eye follow. */
const PAUSES = { beforeRoll: 350, beforeDecision: 550, betweenSteps: 280, dance: 1100 };

const json = JSON.stringify;
const pause = (milliseconds: number) => new Promise((resolve) => setTimeout(resolve, milliseconds));

export class Match {
  view: TableView<View>;
  hint = $state.raw<Hint>();
  /** Why the game cannot go on, until `retry`. */
  failure = $state<string>();
  unstored = $state(false);
  readonly names: BySeat<string>;
  readonly #session: Session;
  #closed = false;
  #advancing = false;
  #turnStarted = performance.now();

  private constructor(session: Session) {
    this.#session = session;
    this.names = JSON.parse(session.names());
    this.view = $state.raw(JSON.parse(session.view(json(PERSON))));
    engine.describe(this.names[BOT]).then(
      (description) => session.describeEngine(json(BOT), description),
      (error: unknown) => this.#fail(error),
    );
    this.#store();
    void this.#advance();
  }

  static start(rules: Rules, opponent: string): Match {
    const [seed = 0] = crypto.getRandomValues(new Uint32Array(1));
    const today = new Intl.DateTimeFormat('sv').format().replaceAll('-', '.');
    return new Match(new Session(json(rules), 'You', opponent, seed, today));
  }

  /** The match that was being played when the page was last open. It throws if that cannot be read. */
  static restore(): Match | undefined {
    const text = localStorage.getItem(STORAGE_KEY);
    return text === null ? undefined : new Match(Session.restore(text));
  }

  get personDecides(): boolean {
    return this.#decider() === PERSON;
  }

  /** The person has rolled and cannot move. */
  get dancing(): boolean {
    return this.view.can_confirm && !this.view.can_undo;
  }

  can(action: Action): boolean {
    return this.personDecides && this.view.game.actions.some((offered) => json(offered) === json(action));
  }

  command(command: Command<Action, Step>): void {
    this.#apply(PERSON, command);
    void this.#advance();
  }

  /** Replaces the steps entered so far. */
  enter(steps: Step[]): void {
    while (this.view.can_undo) this.command('undo');
    this.command({ steps });
  }

  async askForHint(): Promise<void> {
    const state = this.#session.state();
    try {
      const hint = await engine.hint(state, HINTED_PLAYS);
      if (state === this.#session.state()) this.hint = hint;
    } catch (error) {
      this.#fail(error);
    }
  }

  nextGame(): void {
    this.#session.nextGame();
    this.#changed();
    void this.#advance();
  }

  retry(): void {
    this.failure = undefined;
    void this.#advance();
  }

  record(format: 'mat' | 'tavola'): string {
    return this.#session.save(format === 'mat');
  }

  /** Stops the bot, before another match takes the board. */
  close(): void {
    this.#closed = true;
  }

  #decider(): Seat | undefined {
    const { turn } = this.view;
    return typeof turn === 'object' && 'decision' in turn ? turn.decision : undefined;
  }

  #apply(seat: Seat, command: Command<Action, Step>, seconds = (performance.now() - this.#turnStarted) / 1000): void {
    const before = this.#session.state();
    this.#session.command(json(seat), json(command), seconds);
    if (before === this.#session.state()) this.#redraw();
    else this.#changed();
  }

  #redraw(): void {
    this.view = JSON.parse(this.#session.view(json(PERSON)));
  }

  #changed(): void {
    this.hint = undefined;
    this.#turnStarted = performance.now();
    this.#redraw();
    this.#store();
  }

  #store(): void {
    try {
      localStorage.setItem(STORAGE_KEY, this.record('tavola'));
      this.unstored = false;
    } catch {
      this.unstored = true;
    }
  }

  #fail(error: unknown): void {
    this.failure = error instanceof Error ? error.message : String(error);
  }

  /** Does whatever needs no decision from the person. */
  async #advance(): Promise<void> {
    if (this.#advancing) return;
    this.#advancing = true;
    try {
      while (!this.#closed && (this.view.turn === 'dice' || this.dancing || this.#decider() === BOT))
        await this.#step();
    } catch (error) {
      this.#fail(error);
    } finally {
      this.#advancing = false;
    }
  }

  async #step(): Promise<void> {
    const state = this.#session.state();
    // The person may resign or start another match during any wait.
    const undisturbed = async (wait: Promise<unknown>) => {
      await wait;
      return !this.#closed && state === this.#session.state();
    };
    if (this.view.turn === 'dice') {
      if (!(await undisturbed(pause(PAUSES.beforeRoll)))) return;
      this.#session.rollDice();
      return this.#changed();
    }
    if (this.dancing) {
      if (await undisturbed(pause(PAUSES.dance))) this.#apply(PERSON, 'confirm', 0);
      return;
    }

    const started = performance.now();
    const action = await engine.decide(this.names[BOT], state, this.#session.seed());
    const seconds = (performance.now() - started) / 1000;
    const steps = typeof action === 'object' && 'play' in action ? action.play : undefined;
    const wait = action === 'roll' ? 0 : steps?.length === 0 ? PAUSES.dance : PAUSES.beforeDecision;
    if (!(await undisturbed(pause(wait - 1000 * seconds)))) return;
    for (const step of steps ?? []) {
      this.#apply(BOT, { steps: [step] });
      if (!(await undisturbed(pause(PAUSES.betweenSteps)))) return;
    }
    this.#apply(BOT, { act: action }, seconds);
  }
}
