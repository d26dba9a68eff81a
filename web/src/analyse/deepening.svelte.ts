/** One position's analysis, a depth at a time. */
import { ask } from '../engine/analysis';
import type { Hint } from '../generated/Hint';
import type { Setup } from '../generated/Setup';
import { messageOf } from '../ui/toasts.svelte';

export interface Question {
  setup: Setup;
  player: string;
  /** In place of a formula player's own. */
  weights?: number[];
}

const EVERY_PLAY = 10_000;
/** From here a search takes seconds: it waits until the position has been left alone, and is worth interrupting. */
const SLOW_DEPTH = 4;
const SETTLING_MILLISECONDS = 700;

export function hintAt({ setup, player, weights }: Question, depth: number, top: number, signal: AbortSignal) {
  const spec = `${player},depth=${depth}`;
  const calledOff = depth >= SLOW_DEPTH ? { signal } : { unless: signal };
  return ask((engine) => engine.hint(spec, setup, top, weights), { player, ...calledOff });
}

export class Deepening {
  answer = $state.raw<{ question: Question; hint: Hint; depth: number }>();
  /** The depth being worked on. */
  working = $state<number>();
  failure = $state<string>();

  /** For an effect: goes on from what is known of the question, and returns the way to call it off. */
  run(question: Question, deepest: number): () => void {
    const calledOff = new AbortController();
    this.failure = undefined;
    this.#deepen(question, deepest, calledOff.signal).catch((error: unknown) => {
      if (!calledOff.signal.aborted) [this.failure, this.working] = [messageOf(error), undefined];
    });
    return () => {
      calledOff.abort();
      this.working = undefined;
    };
  }

  async #deepen(question: Question, deepest: number, signal: AbortSignal): Promise<void> {
    const known = this.answer?.question === question ? this.answer.depth : 0;
    for (let depth = known + 1; depth <= deepest; depth++) {
      this.working = depth;
      if (depth >= SLOW_DEPTH) await new Promise((resolve) => setTimeout(resolve, SETTLING_MILLISECONDS));
      const hint = await hintAt(question, depth, EVERY_PLAY, signal);
      signal.throwIfAborted();
      this.answer = { question, hint, depth };
    }
    this.working = undefined;
  }
}
