<!-- A match's moves in two columns, game by game. -->
<script lang="ts">
  import type { Mistake } from '../generated/lab/Mistake';
  import type { Seat } from '../generated/Seat';
  import { MARKS } from './words';

  interface Props {
    rows: { game: number; seat: Seat; text: string; mistake?: Mistake | null; commented?: boolean; broken?: boolean }[];
    at: number;
    onpick: (row: number) => void;
  }
  const { rows, at, onpick }: Props = $props();
  let list: HTMLElement;

  // Only the list scrolls, which `scrollIntoView` would not promise.
  $effect(() => {
    const row = list.querySelectorAll('button')[Math.min(at, rows.length - 1)];
    if (!row) return;
    if (list.contains(document.activeElement)) row.focus({ preventScroll: true });
    const [least, most] = [row.offsetTop + 2 * row.offsetHeight - list.clientHeight, row.offsetTop - row.offsetHeight];
    list.scrollTop = Math.min(most, Math.max(least, list.scrollTop));
  });
</script>

<div bind:this={list} class="card" role="group" aria-label="Moves">
  {#each rows as { game, seat, text, mistake, commented, broken }, place (place)}
    {#if game !== rows[place - 1]?.game}<p class="faint small">Game {game}</p>{/if}
    <button
      class={['quiet', seat, mistake, { broken }]}
      aria-current={place === at ? 'step' : undefined}
      tabindex={place === Math.min(at, rows.length - 1) ? 0 : -1}
      onclick={() => onpick(place)}
    >
      {text}
      {#if mistake}<b title={mistake}>{MARKS[mistake]}</b>{/if}
      {#if commented}<span title="Has a comment">✎</span>{/if}
    </button>
  {/each}
</div>

<style>
  div {
    position: relative;
    display: grid;
    flex: 1 1 0;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    align-content: start;
    min-height: 8rem;
    padding: 0.3rem;
    contain: size;
    overflow-y: auto;
    font-size: 0.85rem;
  }
  @media (orientation: portrait) {
    div {
      min-height: 15rem;
    }
  }
  p {
    grid-column: 1 / -1;
    padding: 0.2rem 0.4rem;
    text-align: center;
  }
  button.quiet {
    display: block;
    min-height: auto;
    padding: 0.2rem 0.4rem;
    text-align: left;
    border-radius: 0.35rem;
  }
  .first {
    grid-column: 1;
  }
  .second {
    grid-column: 2;
  }
  button.quiet[aria-current] {
    background: var(--accent-soft);
    border-color: var(--accent);
  }
  .error {
    color: var(--warn);
  }
  .blunder,
  .broken {
    color: var(--alarm);
  }
  .broken {
    text-decoration: line-through;
  }
</style>
