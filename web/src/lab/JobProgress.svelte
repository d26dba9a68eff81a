<!-- How far a job has come, its time left, and Stop or Resume. -->
<script lang="ts">
  import { type Job, jobs } from '../engine/jobs.svelte';
  import { duration } from '../ui/time';
  import { attempt } from '../ui/toasts.svelte';

  const { job }: { job: Job } = $props();

  const { done, total, unit } = $derived(job.progress ?? { done: 0, total: 1, unit: '' });
  const doing = $derived.by(() => {
    if (job.pause) return { waiting: 'Waiting for a job in another tab', stopping: 'Stopping…' }[job.pause];
    if (job.state !== 'running') return { stopped: 'Stopped', finished: 'Finished', failed: 'Failed' }[job.state];
    return job.secondsLeft === undefined ? 'Starting…' : `About ${duration(job.secondsLeft)} left`;
  });
</script>

<div class="job">
  <div>
    <p class="spread small">
      <b>{doing}</b>
      {#if job.progress}<span class="faint num">{done.toLocaleString()} of {total.toLocaleString()} {unit}</span>{/if}
    </p>
    <progress aria-label="Progress" value={job.state === 'finished' ? total : done} max={total}></progress>
  </div>
  {#if job.state === 'running'}
    <button disabled={job.pause === 'stopping'} onclick={() => job.stop()}>Stop</button>
  {:else if job.state !== 'finished'}
    <button onclick={() => attempt(() => jobs.resume(job))}>Resume</button>
  {/if}
</div>
{#if job.kept.failure}<p role="alert">{job.kept.failure}</p>{/if}

<style>
  .job {
    display: flex;
    gap: 0.8rem;
    align-items: center;
  }
  .job > div {
    flex: 1;
  }
  .spread {
    row-gap: 0;
  }
  button {
    flex: none;
  }
  [role='alert'] {
    color: var(--alarm);
  }
</style>
