/** Reviews the library's matches one after another, each on all the workers. A heavy job gives way to it. */
import { UNFINISHED, activities } from '../engine/activity.svelte';
import { ask, foremen } from '../engine/lab';
import { runRounds } from '../engine/rounds';
import type { JudgeSpec } from '../generated/lab/JudgeSpec';
import { players } from '../players.svelte';
import { DEFAULT_JUDGE, settings } from '../settings.svelte';
import { values } from '../storage/store';
import { log } from '../ui/log';
import { messageOf } from '../ui/toasts.svelte';
import { type Entry, library, titleOf } from './library.svelte';

export function usualJudge(): JudgeSpec {
  return { player: players.find(settings.judge)?.judges ? settings.judge : DEFAULT_JUDGE, roll_out_over: null };
}

class Reviews {
  /** The match under review, and the share of it that is done. */
  current = $state<{ id: string; share: number }>();
  /** Why a match could not be reviewed, by its id. */
  failures = $state<Record<string, string | undefined>>({});
  secondsLeft = $state<number>();
  /** Whether the user has stopped it. */
  stopped = $state(false);
  #first: string | undefined;
  #running: AbortController | undefined;

  readonly waiting: Entry[] = $derived(
    library.all.filter((entry) => (!entry.review || entry.wanted) && !this.failures[entry.id]),
  );

  /** Takes up every waiting match, with `first` next. After a stop, `first` is reviewed alone. */
  start(first?: string): void {
    this.#first = first;
    if (first) this.failures[first] = undefined;
    else this.stopped = false;
    if (!this.#running) void this.#work((this.#running = new AbortController()).signal);
  }

  stop(): void {
    [this.stopped, this.#first] = [true, undefined];
    this.#running?.abort();
  }

  #next(): Entry | undefined {
    return this.waiting.find(({ id }) => id === this.#first) ?? (this.stopped ? undefined : this.waiting[0]);
  }

  async #work(signal: AbortSignal): Promise<void> {
    await library.loaded;
    const began = performance.now();
    const movesOf = (entries: Entry[]): number => entries.reduce((sum, { facts }) => sum + facts.moves, 0);
    let moves = 0;
    for (let entry = this.#next(); entry && !signal.aborted; entry = this.#next()) {
      void values.set(UNFINISHED.reviews, true);
      const [{ id, facts }, ahead] = [entry, movesOf(this.waiting)];
      const onBatch = (share: number): void => {
        const done = moves + share * facts.moves;
        this.current = { id, share };
        if (done > 0) this.secondsLeft = ((moves + ahead - done) * (performance.now() - began)) / 1000 / done;
        activities.review = { title: 'Reviewing', path: 'review', share: done / (moves + ahead || 1) };
      };
      onBatch(0);
      await this.#review(entry, signal, onBatch).catch((error: unknown) => (this.failures[id] = messageOf(error)));
      moves += facts.moves;
    }
    void values.delete(UNFINISHED.reviews);
    this.#running = this.current = this.secondsLeft = activities.review = undefined;
    // It may have been started again while it was stopping.
    if (this.#next()) this.start(this.#first);
  }

  async #review(entry: Entry, signal: AbortSignal, onBatch: (share: number) => void): Promise<void> {
    const [judge, began] = [entry.wanted ?? usualJudge(), performance.now()];
    const [stored, file] = await Promise.all([library.stored(entry), players.file(judge.player)]);
    const spec = { review: { record: stored.record, judge } };
    if (!(await runRounds({ slot: 'review', spec, files: [file], signal, onBatch }))) return;
    const findings = new TextDecoder().decode(await foremen.review.run((api) => api.file('json')));
    await library.keepFindings(entry, findings, { judge, marks: await ask('marks', { ...stored, findings }) });
    log(`Reviewed ${titleOf(entry)} in ${Math.round(performance.now() - began)} ms`);
  }
}

export const reviews = new Reviews();
