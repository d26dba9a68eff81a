<!-- What goes on behind every screen: dropped files, long work, and trouble with storage. -->
<script lang="ts">
  import { UNFINISHED, activities } from './engine/activity.svelte';
  import { href, route } from './router.svelte';
  import { storage } from './storage/status.svelte';
  import { values } from './storage/store';
  import { attempt } from './ui/toasts.svelte';

  let hovering = $state(false);
  const elsewhere = $derived(
    Object.values(activities).filter((activity) => activity && activity.path.split('/')[0] !== route.section),
  );

  void attempt(async () => {
    if (await values.get(UNFINISHED.job)) await import('./engine/jobs.svelte');
    if (await values.get(UNFINISHED.reviews)) (await import('./review/reviews.svelte')).reviews.start();
  });

  function over(event: DragEvent): void {
    hovering = event.dataTransfer?.types.includes('Files') ?? false;
    if (hovering) event.preventDefault();
  }

  function drop(event: DragEvent): void {
    hovering = false;
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    // These can be read only during the event.
    const items = [...event.dataTransfer.items].map((item) => [item.webkitGetAsEntry(), item.getAsFile()] as const);
    const dropped = items.flatMap(([entry, file]) => (entry?.isDirectory ? entry : (file ?? [])));
    void attempt(async () => (await import('./review/dropping')).openFiles(dropped));
  }

  const backUp = () => attempt(async () => (await import('./storage/backup')).backUp());
</script>

<svelte:window ondragover={over} ondragleave={(event) => (hovering &&= !!event.relatedTarget)} ondrop={drop} />

{#if hovering}<p class="veil">Drop matches, players or positions</p>{/if}
<div class="signs stack">
  {#if storage.problem}
    <p class="card row" role="alert">
      {storage.problem}
      <button class="small primary" onclick={backUp}>Back up now</button>
      <button class="small" onclick={() => (storage.problem = undefined)}>Dismiss</button>
    </p>
  {/if}
  {#each elsewhere as { title, path, share } (path)}
    <a class="card small" href={href(path)} title="Running in the background">{Math.floor(100 * share)}% · {title}</a>
  {/each}
</div>

<style>
  .veil {
    position: fixed;
    inset: 0.75rem;
    z-index: 20;
    display: grid;
    place-items: center;
    font: 600 1.6rem var(--serif);
    pointer-events: none;
    background: color-mix(in srgb, var(--accent-soft) 92%, transparent);
    border: 3px dashed var(--accent);
    border-radius: 1.2rem;
  }
  .signs {
    position: fixed;
    top: 0.5rem;
    right: 3.3rem;
    z-index: 10;
    gap: 0.3rem;
    align-items: end;
    max-width: min(26rem, 100vw - 4rem);
  }
  [role='alert'] {
    border-color: var(--alarm);
    box-shadow: var(--shadow);
  }
  a {
    max-width: min(14rem, 50vw);
    padding: 0.35rem 0.8rem;
    overflow: hidden;
    text-decoration: none;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  @media (width >= 720px) {
    a {
      max-width: clamp(4rem, 100vw - 41.5rem, 14rem);
    }
  }
</style>
