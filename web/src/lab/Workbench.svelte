<!-- A job's form beside its runs. The latest is shown, and earlier ones can be called back. -->
<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash-2';
  import type { Snippet } from 'svelte';
  import { type Job, jobs, newSeed } from '../engine/jobs.svelte';
  import type { JobSpec } from '../generated/lab/JobSpec';
  import { href } from '../router.svelte';
  import Confirm from '../ui/Confirm.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import { dayOf } from '../ui/time';
  import { attempt } from '../ui/toasts.svelte';
  import JobProgress from './JobProgress.svelte';
  import NumberField from './NumberField.svelte';

  interface Props {
    path: string;
    heading: string;
    /** Shown until there is a run. */
    about: string;
    plan: (seed: number) => { spec: JobSpec; title: string };
    fields: Snippet;
    more: Snippet;
    result: Snippet<[Job]>;
  }
  const { path, heading, about, plan, fields, more, result }: Props = $props();

  let seed = $state<number | null>(null);
  let chosen = $state.raw<Job>();
  let deleting = $state(false);
  let shown: HTMLElement;

  const runs = $derived(jobs.all.filter((job) => job.kept.path === path));
  const job = $derived(
    chosen && runs.includes(chosen) ? chosen : (runs.find((run) => run === jobs.running) ?? runs[0]),
  );
  const seedOf = (run: Job): string | undefined => /"seed":(\d+)/.exec(JSON.stringify(run.spec))?.[1];

  function start(event: Event): void {
    event.preventDefault();
    void attempt(async () => {
      const { spec, title } = plan(seed ?? newSeed());
      chosen = await jobs.start(spec, title, path);
      requestAnimationFrame(() => shown?.scrollIntoView({ block: 'nearest', behavior: 'smooth' }));
    });
  }
</script>

<div class="workbench">
  <form class="card stack" onsubmit={start}>
    <h2>{heading}</h2>
    {@render fields()}
    <details oninvalidcapture={(event) => (event.currentTarget.open = true)}>
      <summary>More settings</summary>
      <div class="stack">
        {@render more()}
        <NumberField
          label="Seed"
          title="The same seed gives the same result"
          placeholder="Any"
          required={false}
          min={0}
          max={Number.MAX_SAFE_INTEGER}
          bind:value={seed}
        />
      </div>
    </details>
    <button class="primary" disabled={!!jobs.running}>Start</button>
    {#if jobs.running && jobs.running !== job}
      <p class="faint small">
        One job runs at a time, and <a href={href(jobs.running.kept.path)}>{jobs.running.kept.title}</a> is running.
      </p>
    {/if}
  </form>

  <div bind:this={shown} class={['stack', 'runs', { job }]}>
    {#if job}
      <section class="card stack" aria-label="Result">
        <div class="title">
          <h2>{job.kept.title}</h2>
          <span class="faint small">seed {seedOf(job)}</span>
          <IconButton
            icon={Trash}
            label="Delete this run"
            disabled={job.state === 'running'}
            onclick={() => (deleting = true)}
          />
        </div>
        <JobProgress {job} />
        {@render result(job)}
      </section>
      {#if deleting}
        <Confirm
          title="Delete this run?"
          text={job.isCheckers
            ? 'Its figures will be gone, and so will the player that it made.'
            : 'Its figures will be gone. A player that it made stays.'}
          run={() => jobs.remove(job)}
          onclose={() => (deleting = false)}
        />
      {/if}
    {:else}
      <p class="empty card"><span>{about}</span></p>
    {/if}
    {#if runs.length > 1}
      <div class="row" role="group" aria-label="Runs">
        {#each runs as run (run.kept.id)}
          <button class="small" aria-pressed={run === job} onclick={() => (chosen = run)}>
            {run.kept.title} <span class="faint">{dayOf(run.kept.began)}</span>
          </button>
        {/each}
      </div>
    {/if}
  </div>
</div>

<style>
  .title {
    display: flex;
    gap: 0.5rem;
    align-items: center;
    margin: -0.4rem -0.5rem -0.4rem 0;
  }
  .title h2 {
    flex: 1;
    overflow-wrap: anywhere;
  }
  .empty {
    place-content: center;
    min-height: 14rem;
    color: var(--faint);
    background: none;
    border-style: dashed;
  }
  .empty span {
    max-width: 28rem;
  }
  [aria-pressed='true'] {
    background: var(--accent-soft);
    border-color: var(--accent);
  }
  @media (width < 800px) {
    .runs.job {
      order: -1;
    }
    .empty {
      min-height: 0;
      padding: 1rem;
    }
  }
</style>
