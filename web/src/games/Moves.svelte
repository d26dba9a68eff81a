<!-- The moves in two columns. A click shows the position after one. -->
<script lang="ts">
  import First from '@lucide/svelte/icons/chevron-first';
  import Last from '@lucide/svelte/icons/chevron-last';
  import Back from '@lucide/svelte/icons/chevron-left';
  import On from '@lucide/svelte/icons/chevron-right';
  import { percent } from '../ui/format';
  import IconButton from '../ui/IconButton.svelte';
  import type { Sitting } from './sitting.svelte';

  const { sitting }: { sitting: Sitting } = $props();

  const { entries, judged, at, branch } = $derived(sitting);
  const rows = $derived(
    entries.reduce<number[][]>((rows, { seat }, place) => {
      if (seat === 'second' && entries[place - 1]?.seat === 'first') rows.at(-1)?.push(place);
      else rows.push([place]);
      return rows;
    }, []),
  );
  const [last, comment] = $derived([judged[at - 1], entries[at - 1]?.comment]);

  /** Scrolls the list alone, where `scrollIntoView` would move the page too. */
  function reveal(list: HTMLElement): void {
    const current = at > 0 ? list.querySelector<HTMLElement>(`[data-at="${at}"]`) : undefined;
    list.scrollTop = (current?.offsetTop ?? 0) - list.clientHeight / 2 + 14;
  }
</script>

<section class="card" aria-label="Moves">
  <ol {@attach reveal}>
    {#each rows as row, number (number)}
      <li>
        <span class="faint small num">{number + 1}</span>
        {#each row as place (place)}
          {const move = $derived(judged[place])}
          <button
            class={['quiet', entries[place]?.seat, move?.mark, { tried: place >= (branch ?? Infinity) }]}
            data-at={place + 1}
            aria-current={at === place + 1}
            onclick={() => sitting.show(place + 1)}
          >
            <span>{entries[place]?.text}{move?.mark ? (move.mark === 'blunder' ? '??' : '?') : ''}</span>
            {#if move && move.loss >= 0.005}<small>−{percent(move.loss, 0)}</small>{/if}
          </button>
        {/each}
      </li>
    {/each}
  </ol>
  {#if last?.mark || comment}
    <p class="small">
      {#if last?.mark}
        {last.played.move} loses {percent(last.loss, 0)}{last.turning_point ? ', and is a turning point' : ''}. Best was
        <b>{last.best.move}</b>.
      {/if}
      {comment}
    </p>
  {/if}
  <div>
    <IconButton icon={First} label="To the start" disabled={at === 0} onclick={() => sitting.show(0)} />
    <IconButton icon={Back} label="Back" disabled={at === 0} onclick={() => sitting.show(at - 1)} />
    <IconButton icon={On} label="Forward" disabled={sitting.isLatest} onclick={() => sitting.show(at + 1)} />
    <IconButton icon={Last} label="To the end" disabled={sitting.isLatest} onclick={() => sitting.show(Infinity)} />
  </div>
</section>

<style>
  section {
    display: flex;
    flex: 1;
    flex-direction: column;
    padding: 0;
  }
  ol {
    position: relative;
    flex: 1 1 0;
    min-height: 6rem;
    padding: 0.2rem;
    margin: 0;
    overflow-y: auto;
    scrollbar-width: thin;
  }
  li {
    display: grid;
    grid-template-columns: 1.7rem 1fr 1fr;
    gap: 0.4rem;
    align-items: center;
  }
  li button {
    justify-content: space-between;
    min-height: 1.8rem;
    padding: 0 0.5rem;
    font-variant-numeric: tabular-nums;
    text-align: left;
    overflow-wrap: anywhere;
    outline-offset: -2px;
  }
  small {
    white-space: nowrap;
  }
  .second {
    grid-column: 3;
  }
  li button[aria-current='true'] {
    background: var(--accent-soft);
    border-color: var(--accent);
  }
  .error {
    color: var(--warn);
  }
  .blunder {
    color: var(--alarm);
  }
  .tried {
    font-style: italic;
  }
  p {
    padding: 0.3rem 0.7rem;
    border-top: 1px solid var(--rule);
  }
  div {
    display: flex;
    justify-content: space-evenly;
    border-top: 1px solid var(--rule);
  }
  @media (orientation: portrait) {
    /* Nearer the board, which they change. */
    div {
      order: -1;
      border-top: 0;
      border-bottom: 1px solid var(--rule);
    }
    ol {
      min-height: 9rem;
    }
  }
</style>
