/** One heavy job: its running, its figures so far, and what is kept of it. */
import { own } from '../games/own.svelte';
import type { JobReport } from '../generated/lab/JobReport';
import type { JobSpec } from '../generated/lab/JobSpec';
import type { JobStatus } from '../generated/lab/JobStatus';
import { players } from '../players.svelte';
import { Store, values } from '../storage/store';
import { log } from '../ui/log';
import { announce, messageOf, toast } from '../ui/toasts.svelte';
import { UNFINISHED, activities } from './activity.svelte';
import type { PlayerFile } from './files';
import { foremen, labourers } from './lab';
import { rationed, runRounds } from './rounds';

export type JobKind = 'train' | 'evolve' | 'contest' | 'rollout' | 'samuel' | 'blondie';
export type JobState = 'running' | 'stopped' | 'finished' | 'failed';

export interface KeptJob {
  id: string;
  title: string;
  /** The screen that shows it. */
  path: string;
  spec: JobSpec;
  began: number;
  state: JobState;
  failure?: string;
  status?: JobStatus;
  /** For charts: how far it had come, then its figures. */
  history: number[][];
  /** The key of the player that it has made. */
  made?: string;
}

/** The user's own players are copied, so that editing one cannot change a job that has begun. */
export type Entrant = { name: string; key: string; bytes: Uint8Array } | { shipped: string };

const MOST_POINTS = 400;
/** Training slows down after its warm-up, so only the latest looks tell the time left. */
const PACE_LOOKS = 20;
const ENDINGS: Record<JobKind, string[]> = {
  train: ['safetensors'],
  evolve: ['formula', 'xlsx'],
  contest: ['xlsx', 'csv', 'json'],
  rollout: [],
  samuel: ['safetensors'],
  blondie: ['safetensors'],
};

export const jobStore = new Store<KeptJob>('jobs');
/** The bulky parts, by `ID checkpoint`, `ID entrants` and `ID ending`. */
export const partStore = new Store<Uint8Array | Entrant[]>('checkpoints');

function figures({ train, contest }: JobReport): number[] {
  return train ? [train.millipoints, train.loss] : (contest?.share ?? []);
}

export class Job {
  kept: KeptJob;
  /** What it is doing, if not simply what its state says. */
  pause = $state<'waiting' | 'stopping'>();
  secondsLeft = $state<number>();
  #stopping = new AbortController();
  /** How far it had come at some recent moments, in seconds. */
  #pace: { done: number; at: number }[] = [];

  constructor(kept: KeptJob) {
    this.kept = $state.raw(kept);
  }

  get spec(): JobSpec {
    return this.kept.spec;
  }

  get kind(): JobKind {
    return Object.keys(this.spec)[0] as JobKind;
  }

  get isCheckers(): boolean {
    return this.kind === 'samuel' || this.kind === 'blondie';
  }

  get state(): JobState {
    return this.kept.state;
  }

  get progress(): JobStatus['progress'] | undefined {
    return this.kept.status?.progress;
  }

  get report(): JobReport | undefined {
    return this.kept.status?.report;
  }

  /** Of the result, once the job has stopped or finished. */
  async file(ending: string): Promise<Uint8Array> {
    const bytes = await partStore.get<Uint8Array>(`${this.kept.id} ${ending}`);
    if (!bytes) throw new Error('This job has left no such file.');
    return bytes;
  }

  stop(): void {
    if (this.state !== 'running') return;
    this.pause = 'stopping';
    this.#stopping.abort();
  }

  /** Goes on from the last checkpoint. A job in another tab finishes first; it may be this very one. */
  async run({ afterReload = false } = {}): Promise<void> {
    const { signal } = (this.#stopping = new AbortController());
    this.#change({ state: 'running', failure: undefined });
    const waiting = setTimeout(() => (this.pause ??= 'waiting'), 500);
    const work = async (): Promise<void> => {
      clearTimeout(waiting);
      [this.pause, this.#pace] = [undefined, []];
      const latest = await jobStore.get(this.kept.id);
      if (latest?.state === 'finished' || (afterReload && latest?.state !== 'running')) {
        this.kept = latest ?? { ...this.kept, state: 'stopped' };
        return;
      }
      this.#change({ ...latest, state: 'running', failure: undefined });
      await this.#work(signal);
    };
    try {
      // Browsers offer locks only on localhost and over https.
      await (navigator.locks?.request('tavola job', { signal }, work) ?? work());
    } catch {
      this.#change({ state: 'stopped' });
    }
    clearTimeout(waiting);
    this.pause = this.secondsLeft = activities.heavy = undefined;
  }

  async forget(): Promise<void> {
    await jobStore.delete(this.kept.id);
    if (this.isCheckers) await own.remove(this.kept.id);
    for (const part of ['checkpoint', 'entrants', ...ENDINGS[this.kind]])
      await partStore.delete(`${this.kept.id} ${part}`);
  }

  #change(change: Partial<KeptJob>): void {
    this.kept = { ...this.kept, ...change };
  }

  async #work(signal: AbortSignal): Promise<void> {
    const { id, title, spec } = this.kept;
    log(`Running ${JSON.stringify(spec)}`);
    await Promise.all([jobStore.set(id, this.kept), values.set(UNFINISHED.job, true)]);
    try {
      const look = rationed(() => this.#look(), 250, 10);
      const save = rationed(() => this.#save(), 2000, 20);
      const [files, checkpoint] = await Promise.all([this.#files(), partStore.get<Uint8Array>(`${id} checkpoint`)]);
      const onFold = (): Promise<void> => look().then(save);
      const finished = await runRounds({ slot: 'heavy', spec, files, checkpoint, signal, onFold });
      await this.#look();
      if (!finished) await this.#save();
      await this.#keepResults();
      this.#change({ state: finished ? 'finished' : 'stopped' });
      announce(`${title}: ${this.state}`);
    } catch (error) {
      log(`The job failed: ${error}`);
      this.#change({ state: 'failed', failure: messageOf(error) });
    }
    if ((await jobStore.set(id, this.kept)) && this.state === 'finished') {
      await Promise.all([partStore.delete(`${id} checkpoint`), partStore.delete(`${id} entrants`)]);
    }
    await values.delete(UNFINISHED.job);
    foremen.heavy.rest();
    labourers.rest();
  }

  async #files(): Promise<PlayerFile[]> {
    const entrants = (await partStore.get<Entrant[]>(`${this.kept.id} entrants`)) ?? [];
    const file = (entrant: Entrant): PlayerFile | Promise<PlayerFile> =>
      'shipped' in entrant
        ? players.file(entrant.shipped)
        : { name: entrant.name, key: entrant.key, blob: new Blob([entrant.bytes.slice()]) };
    return Promise.all(entrants.map(file));
  }

  async #look(): Promise<void> {
    const status = await foremen.heavy.run((api) => api.status());
    const { done, total } = status.progress;
    let history = this.kept.history.filter(([at = 0]) => at < done);
    if (history.length >= MOST_POINTS) history = history.filter((_, place) => place % 2 === 0);
    this.#change({ status, history: done > 0 ? [...history, [done, ...figures(status.report)]] : [] });

    const now = performance.now() / 1000;
    this.#pace.push({ done, at: now });
    while (this.#pace.length > PACE_LOOKS) this.#pace.shift();
    const [{ done: before, at } = { done, at: now }] = this.#pace;
    if (done > before) this.secondsLeft = ((total - done) * (now - at)) / (done - before);
    activities.heavy = { title: this.kept.title, path: this.kept.path, share: done / total };
  }

  async #save(): Promise<void> {
    await partStore.set(`${this.kept.id} checkpoint`, await foremen.heavy.run((api) => api.checkpoint()));
    await jobStore.set(this.kept.id, this.kept);
  }

  /** A trained net or an evolved formula becomes a player, in place of the one from an earlier stop. */
  async #keepResults(): Promise<void> {
    const { id, title, made } = this.kept;
    for (const ending of ENDINGS[this.kind]) {
      const bytes = await foremen.heavy.run((api) => api.file(ending));
      await partStore.set(`${id} ${ending}`, bytes);
      const kind = ending === 'safetensors' ? 'net' : ending === 'formula' ? 'formula' : undefined;
      if (!kind || !this.progress?.done) continue;
      const verb = this.progress.unit === 'generations' || kind === 'formula' ? 'Evolved' : 'Trained';
      const summary = `${verb} for ${this.progress.done.toLocaleString()} ${this.progress.unit}`;
      if (this.isCheckers) {
        await own.save({ id, name: title, summary, bytes });
        return toast(`${title} is ready to play checkers.`);
      }
      const name = players.all.find((player) => player.key === made)?.name ?? title;
      const player = await players.save(name, bytes, kind, summary, made);
      this.#change({ made: player.key });
      toast(`${player.name} is ready to play.`);
    }
  }
}
