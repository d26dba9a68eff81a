/** The heavy jobs, past and present. One runs at a time. */
import type { JobSpec } from '../generated/lab/JobSpec';
import { players } from '../players.svelte';
import { newId } from '../storage/store';
import { type Entrant, Job, type JobKind, jobStore, partStore } from './job.svelte';
import { clerk } from './lab';

export type { Job };

/** Small enough for JSON to carry, and for a person to copy. */
export const newSeed = (): number => Math.floor(Math.random() * 1e9);

async function entrant(spec: string): Promise<Entrant> {
  const { name, key, blob } = await players.file(spec);
  return players.find(spec)?.own ? { name, key, bytes: new Uint8Array(await blob.arrayBuffer()) } : { shipped: spec };
}

class Jobs {
  /** Newest first. */
  all = $state.raw<Job[]>([]);
  readonly running: Job | undefined = $derived(this.all.find((job) => job.state === 'running'));
  /** Loading also takes up the job that a reload cut short. */
  readonly loaded = this.#load();

  latest(kind: JobKind): Job | undefined {
    return this.all.find((job) => job.kind === kind);
  }

  /** `title` is also the name of the player that it makes, and `path` the screen that shows it. */
  async start(given: JobSpec, title: string, path?: string): Promise<Job> {
    const spec = $state.snapshot(given) as JobSpec;
    await this.loaded;
    this.#refuseIfBusy();
    const [id, names] = [newId(), await clerk((api) => api.playersOf(spec))];
    const entrants = await Promise.all(names.map(entrant));
    this.#refuseIfBusy();
    const shownAt = path ?? ('rollout' in spec ? `analyse/${spec.rollout.position}` : 'lab');
    const job = new Job({ id, title, path: shownAt, spec, began: Date.now(), state: 'running', history: [] });
    // Only the latest rollout can be seen, so the one before would just take room.
    const outdated = job.kind === 'rollout' && this.latest('rollout');
    this.all = [job, ...this.all];
    if (outdated) await this.remove(outdated);
    await partStore.set(`${id} entrants`, entrants);
    void job.run();
    return job;
  }

  resume(job: Job): void {
    this.#refuseIfBusy();
    void job.run();
  }

  async remove(job: Job): Promise<void> {
    this.all = this.all.filter((other) => other !== job);
    await job.forget();
  }

  #refuseIfBusy(): void {
    if (this.running) throw new Error(`“${this.running.kept.title}” is still running. Stop it first.`);
  }

  async #load(): Promise<void> {
    const kept = (await jobStore.all()).sort((a, b) => b.began - a.began);
    const cutShort = kept.find(({ state }) => state === 'running');
    // A backup can bring in a second job that was running.
    this.all = kept.map(
      (job) => new Job(job.state === 'running' && job !== cutShort ? { ...job, state: 'stopped' } : job),
    );
    void this.all.find((job) => job.state === 'running')?.run({ afterReload: true });
  }
}

export const jobs = new Jobs();
