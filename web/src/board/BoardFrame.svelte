<!-- A board between its two players. `children` lie over the board. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { BySeat } from '../generated/BySeat';
  import type { Seat } from '../generated/Seat';
  import { settings } from '../settings.svelte';
  import Board, { type BoardProps } from './Board.svelte';
  import BoardMenu from './BoardMenu.svelte';
  import { SIDES } from './palette';

  interface Props extends BoardProps {
    names?: BySeat<string>;
    /** At the end of each player's bar. */
    beside?: Snippet<[Seat]>;
    children?: Snippet;
  }
  const { names, beside, children, ...board }: Props = $props();

  let frame = $state<HTMLElement>();
  const game = $derived(board.game);
  const [far, near]: [Seat, Seat] = $derived(settings.view === 'red' ? ['first', 'second'] : ['second', 'first']);
</script>

{#snippet player(seat: Seat)}
  <span class={['disc', seat, { moving: game.mover === seat && !game.result }]} title={SIDES[seat].name}></span>
  <b class="name">{names?.[seat] || SIDES[seat].name}</b>
  {#if game.score}
    <span class="chip" title="Score">
      <b>{game.score[seat]}</b>{#if game.rules.length > 0}&nbsp;of {game.rules.length}{/if}
    </span>
  {/if}
  <span class="pips faint">{settings.pips && game.pips ? `${game.pips[seat]} pips` : ''}</span>
  {@render beside?.(seat)}
{/snippet}

<div bind:this={frame}>
  <div class="bar">{@render player(far)}<BoardMenu within={frame} /></div>
  <div class="table"><Board {...board} />{@render children?.()}</div>
  <div class="bar">{@render player(near)}</div>
</div>

<style>
  .bar {
    display: flex;
    gap: 0.6rem;
    align-items: center;
    height: var(--bar);
    padding-left: 0.5rem;
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }
  .disc {
    font-size: 1.1rem;
  }
  .moving {
    outline: 3px solid var(--accent);
    outline-offset: 1px;
  }
  .name {
    overflow: hidden;
    text-overflow: ellipsis;
  }
  .chip b {
    font-size: 1rem;
  }
  .pips {
    flex: 1;
  }
  .table {
    position: relative;
  }
</style>
