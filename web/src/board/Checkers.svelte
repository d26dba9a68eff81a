<!-- One side's checkers. Red's have a star, so that the sides differ in more than colour. -->
<script lang="ts">
  import type { Seat } from '../generated/Seat';
  import { OFF, RADIUS, SLAB, type Spot, spot } from './geometry';
  import { MARK, SIDES } from './palette';
  import { type Stacks, restack } from './stacks';

  interface Props {
    seat: Seat;
    counts: number[];
    upright: string;
    /** Places whose top checker is marked as able to move. */
    movable?: number[];
    selected?: number;
    /** Where the selected checker is held. */
    held?: Spot;
  }
  const { seat, counts, upright, movable = [], selected, held }: Props = $props();

  const { face, edge, figure } = $derived(SIDES[seat]);
  let stacks: Stacks = [];
  const checkers = $derived.by(() => {
    stacks = restack(stacks, counts);
    const all = stacks.flatMap((stack, place) =>
      stack.map((id, height) => ({ id, place, count: stack.length, top: height === stack.length - 1, height })),
    );
    // Later ones are drawn over earlier ones. The order is by height, so that a move seldom changes it.
    return all.sort((a, b) => Math.max(a.height, 4) - Math.max(b.height, 4) || a.id - b.id);
  });
  const dragged = $derived(held && checkers.find(({ place, top }) => top && place === selected));
  const drawn = $derived(dragged ? [...checkers.filter((checker) => checker !== dragged), dragged] : checkers);
</script>

{#each drawn as { id, place, count, top, height } (id)}
  {const chosen = $derived(top && place === selected)}
  {const lifted = $derived(chosen && held)}
  {const { x, y } = $derived(lifted || spot(seat, place, height, count))}
  <g class={['checker', { lifted }]} transform="translate({x} {y})" style:transform="translate({x}px, {y}px)">
    {#if place === OFF && !lifted}
      <rect
        x={-RADIUS + 2}
        y={-SLAB / 2}
        width={2 * RADIUS - 4}
        height={SLAB}
        rx="5"
        fill={chosen ? MARK : face}
        stroke={edge}
        stroke-width="2"
      />
    {:else}
      <g transform="{upright} scale({lifted ? 1.15 : 1})">
        <circle r={RADIUS} cy="3" opacity="0.33" />
        <circle r={RADIUS - 1} fill={face} stroke={edge} stroke-width="2" />
        <circle r={RADIUS - 2} fill="url(#sheen)" />
        <circle r={RADIUS - 9} fill="none" stroke={edge} stroke-width="1.5" opacity="0.6" />
        {#if top && count > 5 && !lifted}
          <text dy="0.35em" font-size="25" font-weight="700" fill={figure}>{count}</text>
        {:else if seat === 'second'}
          <path fill={edge} d="M0 -9L2.5 -2.5L9 0L2.5 2.5L0 9L-2.5 2.5L-9 0L-2.5 -2.5Z" />
        {/if}
        {#if chosen || (top && movable.includes(place))}
          <circle
            class="ring aid"
            r={RADIUS}
            fill={MARK}
            fill-opacity={chosen ? 0.45 : 0}
            stroke={MARK}
            stroke-width="4"
          />
        {/if}
      </g>
    {/if}
  </g>
{/each}

<style>
  .checker:not(.lifted) {
    transition: transform var(--pace) ease-out;
  }
</style>
