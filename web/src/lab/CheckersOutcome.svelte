<!-- The checkers player that a job has made. -->
<script lang="ts">
  import type { Job } from '../engine/jobs.svelte';
  import { kitNamed } from '../games/kits';
  import { own } from '../games/own.svelte';
  import { attempt } from '../ui/toasts.svelte';
  import Outcome from './Outcome.svelte';

  const { job }: { job: Job } = $props();

  async function play(): Promise<void> {
    const [kit, { challenge }] = [kitNamed('checkers'), await import('../games/desk.svelte')];
    if (kit) await challenge(kit, job.kept.id);
  }
</script>

<div class="row">
  {#if job.state !== 'running' && own.all.some(({ id }) => id === job.kept.id)}
    <button class="primary" onclick={() => attempt(play)}>Play against it</button>
  {/if}
  <Outcome {job} files={{ safetensors: 'Weights' }} />
</div>
