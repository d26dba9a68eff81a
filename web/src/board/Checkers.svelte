<!-- One side's checkers. Red's have a star, so that the sides differ in more than colour. -->
<script lang="ts">
  import type { Seat } from '../generated/Seat';
  import { OFF, RADIUS, SLAB, type Spot, spot } from './geometry';
  import { type Stacks, restack } from './stacks';

  interface Props {
    seat: Seat;
    counts: number[];
    /** Places whose top checker can move. */
    movable?: number[];
    selected?: number;
    /** Where the selected checker is held. */
    held?: Spot;
  }
  const { seat, counts, movable = [], selected, held }: Props = $props();

  let stacks: Stacks = [];
  const checkers = $derived.by(() => {
    stacks = restack(stacks, counts);
    const all = stacks.flatMap((stack, place) =>
      stack.map((id, height) => ({ id, place, count: stack.length, top: height === stack.length - 1, height })),
    );
    // Later ones are drawn over earlier ones. The order is by height, so that a move seldom changes it.
    return all.sort((a, b) => Math.max(a.height, 4) - Math.max(b.height, 4) || a.id - b.id);
  });
</script>

{#each checkers as { id, place, count, top, height } (id)}
  {const chosen = $derived(top && place === selected)}
  {const { x, y } = $derived((chosen && held) || spot(seat, place, height, count))}
  <g class={['checker', seat, { held: chosen && held }]} style:transform="translate({x}px, {y}px)">
    {#if place === OFF}
      <rect class="body" x={-RADIUS + 2} y={-SLAB / 2} width={2 * RADIUS - 4} height={SLAB} rx="5" />
    {:else}
      <circle class="shadow" r={RADIUS} cy="3" />
      <circle class="body" r={RADIUS - 1} />
      <circle class="groove" r={RADIUS - 9} />
      {#if top && count > 5}
        <text>{count}</text>
      {:else if seat === 'second'}
        <path class="star" d="M0 -9L2.500 -2.500L9 0L2.500 2.500L0 9L-2.500 2.500L-9 0L-2.500 -2.500Z" />
      {/if}
      {#if top && movable.includes(place)}
        <circle class={['ring', { chosen }]} r={RADIUS} />
      {/if}
    {/if}
  </g>
{/each}

<style>
  .checker {
    transition: transform 0.24s ease-out;
  }
  .held {
    transition: none;
  }
  @media (prefers-reduced-motion) {
    .checker {
      transition: none;
    }
  }
  .first {
    --face: var(--white);
    --edge: #b3a583;
    --figure: #3a3222;
  }
  .second {
    --face: var(--red);
    --edge: #751d14;
    --figure: #fff;
  }
  .shadow {
    fill: #0005;
  }
  .body {
    fill: var(--face);
    stroke: var(--edge);
    stroke-width: 2;
  }
  .groove {
    fill: none;
    stroke: var(--edge);
    stroke-width: 1.5;
    opacity: 0.6;
  }
  .star {
    fill: var(--edge);
  }
  text {
    font-size: 26px;
    font-weight: 700;
    fill: var(--figure);
  }
  .ring {
    fill: none;
    stroke: #f2b21b;
    stroke-width: 4;
  }
  .chosen {
    fill: #f2b21b77;
    stroke-width: 7;
  }
</style>
