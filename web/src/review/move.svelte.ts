import { ask } from '../engine/lab';
import type { Question } from '../generated/lab/Question';
import type { Step } from '../generated/Step';

/** A position whose play is being made on the board. */
export class Move {
  question: Question;
  /** One for each gesture, which is what Undo takes back. */
  #gestures = $state.raw<Step[][]>([]);

  private constructor(
    readonly position: string,
    readonly start: Question,
  ) {
    this.question = $state.raw(start);
  }

  static async at(position: string): Promise<Move> {
    return new Move(position, await ask('question', { position, steps: [] }));
  }

  get steps(): Step[] {
    return this.#gestures.flat();
  }

  add(steps: Step[]): Promise<void> {
    return this.#enter([...this.#gestures, steps]);
  }

  undo(): Promise<void> {
    return this.#enter(this.#gestures.slice(0, -1));
  }

  async #enter(gestures: Step[][]): Promise<void> {
    this.question = await ask('question', { position: this.position, steps: gestures.flat() });
    this.#gestures = gestures;
  }
}
