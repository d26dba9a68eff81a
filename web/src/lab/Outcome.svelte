<!-- What a job has left once it is not running: its player and its files. -->
<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import type { Job } from '../engine/jobs.svelte';
  import { challenge } from '../play/current.svelte';
  import { players } from '../players.svelte';
  import { href } from '../router.svelte';
  import { download } from '../ui/files';
  import { attempt } from '../ui/toasts.svelte';

  interface Props {
    job: Job;
    /** Labels by file ending. */
    files: Record<string, string>;
    /** For a file that the job does not make itself. */
    make?: Record<string, () => Promise<Uint8Array>>;
  }
  const { job, files, make }: Props = $props();

  const player = $derived(players.all.find(({ key }) => key === job.kept.made));
  const save = async (ending: string) =>
    download(`${job.kept.title}.${ending}`, await (make?.[ending]?.() ?? job.file(ending)));
</script>

{#if job.state === 'finished' || job.state === 'stopped'}
  <div class="row">
    {#if player}
      <button class="primary" onclick={() => attempt(() => challenge(player.name))}>Play against it</button>
      <a class="button" href={href(`lab/players/${player.name}`)}>See the player</a>
    {/if}
    {#each Object.entries(files) as [ending, label] (ending)}
      <button title="Download as .{ending}" onclick={() => attempt(() => save(ending))}>
        <Download size={17} />{label}
      </button>
    {/each}
  </div>
{/if}
