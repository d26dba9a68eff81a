<!-- Who plays, whose move it is, and what can be done now. -->
<script lang="ts">
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import Undo from '@lucide/svelte/icons/undo-2';
  import type { Snippet } from 'svelte';
  import { SEATS } from '../table';
  import { capitalised } from '../ui/format';
  import { attempt } from '../ui/toasts.svelte';
  import { fresh, put, review } from './desk.svelte';
  import Disc from './Disc.svelte';
  import type { Sitting } from './sitting.svelte';

  let { sitting, hinted = $bindable(), children }: { sitting: Sitting; hinted: boolean; children: Snippet } = $props();

  const { kit, view, seats, names, entries, at } = $derived(sitting);
  const { mover } = $derived(view.diagram);
  const result = $derived(sitting.isLatest ? sitting.result : undefined);
  const words = $derived(sitting.mayMove && entries[at]?.kind !== 'pass' ? view.words : []);
  const status = $derived.by(() => {
    if (result) return result;
    if (sitting.entered) return 'Jump on, or stop here';
    if (sitting.steps.length > 1) return 'Jump on';
    const last = entries[at - 1];
    const passed = last?.kind === 'pass' ? `${kit.sides[last.seat]} has no move, and passes. ` : '';
    const swapped = last?.text === 'swap' ? `${kit.sides[last.seat]} has swapped. ` : '';
    const plain = `${kit.sides[mover]} to move`;
    if (sitting.mode === 'review') return passed + plain;
    if (!sitting.isLatest) return sitting.mayMove ? `${plain}. A move here replaces the later ones` : plain;
    if (seats[mover]) return `${passed}${names[mover]} is thinking…`;
    return passed + swapped + (seats.first || seats.second ? 'Your move' : plain);
  });

  const rematch = () =>
    put(kit.name, 'play', fresh(kit, sitting.viewAt(0).position, { first: seats.second, second: seats.first }));
</script>

<section class="card" aria-label="Controls">
  <div class="players">
    {#each SEATS as seat (seat)}
      <p class={{ moving: seat === mover && !result }}>
        <Disc {kit} {seat} />
        <span>{names[seat] || kit.sides[seat]}</span>
        {#if kit.layout !== 'hexagons'}<b class="num" title="Pieces">{view.pieces[seat]}</b>{/if}
      </p>
    {/each}
  </div>
  {@render children()}
  <p role="status" class={{ result }}>{status}</p>
  {#if sitting.mode === 'play' || sitting.entered || words.length > 0 || sitting.branch !== undefined}
    <div class="buttons">
      {#if sitting.entered}<button class="primary" onclick={() => sitting.stop()}>Stop here</button>{/if}
      {#each words as word (word)}
        <button class="primary" onclick={() => sitting.play(word)}>{capitalised(word)}</button>
      {/each}
      {#if sitting.branch !== undefined}
        <button onclick={() => sitting.leaveBranch()}>Back to the game</button>
      {:else if sitting.mode === 'play'}
        <button disabled={sitting.undoable < 0 && sitting.steps.length === 0} onclick={() => sitting.undo()}>
          <Undo size={17} />Undo
        </button>
        {#if sitting.result}
          <button onclick={() => attempt(rematch)}>Rematch</button>
          <button class="primary" onclick={() => attempt(() => review(kit.name, sitting.record))}>Review</button>
        {:else}
          <button aria-pressed={hinted} onclick={() => (hinted = !hinted)}><Lightbulb size={17} />Hint</button>
        {/if}
      {/if}
    </div>
  {/if}
</section>

<style>
  section {
    display: grid;
    gap: 0.5rem;
    padding: 0.6rem;
  }
  .players,
  .buttons {
    display: flex;
    gap: 0.4rem;
    min-width: 0;
  }
  .players p {
    display: flex;
    flex: 1;
    gap: 0.45rem;
    align-items: center;
    min-width: 0;
    padding: 0.35rem 0.6rem;
    border: 1px solid transparent;
    border-radius: 0.55rem;
  }
  .players .moving {
    background: var(--accent-soft);
    border-color: var(--accent);
  }
  .players span {
    flex: 1;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  [role='status'] {
    text-align: center;
  }
  .result {
    font: 600 1.15rem var(--serif);
  }
  button {
    flex: 1;
    white-space: nowrap;
  }
</style>
