/** What the engines do for a sitting: the bots' moves, opinions of the position, and the review. */
import { untrack } from 'svelte';
import type { Line } from '../generated/games/Line';
import { settings } from '../settings.svelte';
import { messageOf } from '../ui/toasts.svelte';
import { JUDGE, ask } from './engine';
import type { Sitting } from './sitting.svelte';

/** A reply that came sooner would run into the move before it. */
const REPLY_MILLISECONDS = 450;
const LINES = 3;

/** Made while a component starts, and ends with it. */
export class Coach {
  failure = $state<string>();
  #opinion = $state.raw<{ record: string; at: number; lines: Line[] }>();

  constructor(
    private readonly sitting: Sitting,
    wantsOpinion: () => boolean,
  ) {
    this.#whenever(
      () => sitting.mode === 'play' && !sitting.result && sitting.record,
      (signal) => this.#reply(signal),
    );
    this.#whenever(
      () => wantsOpinion() && !sitting.view.result && `${sitting.at} ${sitting.record}`,
      (signal) => this.#consider(signal),
    );
    this.#whenever(
      () => sitting.mode === 'review' && sitting.branch === undefined,
      (signal) => this.#review(signal),
    );
  }

  /** The best moves of the position shown, once they are known. */
  get lines(): Line[] | undefined {
    const opinion = this.#opinion;
    return opinion?.record === this.sitting.record && opinion.at === this.sitting.at ? opinion.lines : undefined;
  }

  /** Begins the work anew each time its occasion changes, if there is one. */
  #whenever(occasion: () => unknown, work: (signal: AbortSignal) => Promise<unknown>): void {
    const current = $derived(!this.failure && occasion());
    $effect(() => {
      if (!current) return;
      const leaving = new AbortController();
      untrack(() => work(leaving.signal)).catch((error: unknown) => {
        if (!leaving.signal.aborted) this.failure = messageOf(error);
      });
      return () => leaving.abort();
    });
  }

  async #reply(unless: AbortSignal): Promise<void> {
    const { kit, record, seats, seed, latest } = this.sitting;
    const { mover } = latest.diagram;
    const player = seats[mover];
    if (!player) {
      // The opponent gets ready while the person thinks. Its turn reports any failure.
      const other = seats.first || seats.second;
      return void (other && ask(() => {}, { player: [kit, other], unless }).catch(() => {}));
    }
    const [action] = await Promise.all([
      ask((api) => api.decide(player, record, seed), { player: [kit, player], unless }),
      new Promise((resolve) => setTimeout(resolve, REPLY_MILLISECONDS / settings.speed)),
    ]);
    if (!unless.aborted) this.sitting.act(mover, action);
  }

  async #consider(unless: AbortSignal): Promise<void> {
    const { kit, record, at } = this.sitting;
    if (this.lines) return;
    const { moves } = await ask((api) => api.rank(JUDGE, record, at, LINES), { player: [kit, JUDGE], unless });
    this.#opinion = { record, at, lines: moves };
  }

  #review(unless: AbortSignal): Promise<unknown> {
    const { kit, record, entries, judged } = this.sitting;
    const judge = async (at: number): Promise<void> => {
      const move = await ask((api) => api.judge(JUDGE, record, at), { player: [kit, JUDGE], unless, urgent: false });
      this.sitting.note(at, move);
    };
    return Promise.all([...entries.keys()].filter((at) => entries[at]?.kind === 'move' && !judged[at]).map(judge));
  }
}
