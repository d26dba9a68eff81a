<!-- A play, drawn on the position before it. A rival play's arrows are dashed. -->
<script lang="ts">
  import type { BySeat } from '../generated/BySeat';
  import type { Seat } from '../generated/Seat';
  import type { Step } from '../generated/Step';
  import { BAR, MIDDLE, OFF, type Spot, spot } from './geometry';

  interface Props {
    seat: Seat;
    steps: Step[];
    checkers: BySeat<number[]>;
    rival?: boolean;
  }
  const { seat, steps, checkers, rival = false }: Props = $props();

  const HEAD = 28;
  const colour = $derived(rival ? '#ffab2e' : '#58b9ff');

  /** An arrow along one edge bows towards the middle, clear of the checkers that it passes. */
  function arrow(start: Spot, end: Spot): { shaft: string; head: string } {
    const alongEdge = start.y < MIDDLE === end.y < MIDDLE;
    const bow = alongEdge ? Math.sign(MIDDLE - start.y) * (20 + Math.abs(end.x - start.x) * (rival ? 0.5 : 0.3)) : 0;
    const bend = { x: (start.x + end.x) / 2 + (rival && !alongEdge ? 50 : 0), y: (start.y + end.y) / 2 + bow };
    const angle = Math.atan2(end.y - bend.y, end.x - bend.x);
    const neck = { x: end.x - HEAD * Math.cos(angle), y: end.y - HEAD * Math.sin(angle) };
    return {
      shaft: `M${start.x} ${start.y}Q${bend.x} ${bend.y} ${neck.x} ${neck.y}`,
      head: `translate(${neck.x} ${neck.y}) rotate(${(angle * 180) / Math.PI})`,
    };
  }

  /** One for each checker, but broken where it hits. */
  function journeys(): { from: number; to: number }[] {
    const [found, opposed] = [[] as { from: number; to: number }[], checkers[seat === 'first' ? 'second' : 'first']];
    for (const { from, die } of steps) {
      const [to, begun] = [Math.max(from - die, OFF), found.find((earlier) => earlier.to === from)];
      if (begun && !opposed[BAR - from]) begun.to = to;
      else found.push({ from, to });
    }
    return found;
  }

  const arrows = $derived.by(() => {
    const [counts, heights] = [checkers[seat], [...checkers[seat]]];
    return journeys().map(({ from, to }) => {
      const [leaving, joined] = [heights[from] ?? 1, heights[to] ?? 0];
      heights[from] = leaving - 1;
      heights[to] = joined + 1;
      const tallest = Math.max(leaving, counts[from] ?? 0);
      return arrow(spot(seat, from, leaving - 1, tallest), spot(seat, to, joined, joined + 1));
    });
  });
</script>

{#each arrows as { shaft, head }, index (index)}
  <g class="arrow" fill="none" stroke-linecap="round" stroke-linejoin="round" opacity="0.93">
    <path d={shaft} stroke="#10222c" stroke-width="13" stroke-opacity="0.55" />
    <path
      d="M-2 -16L{HEAD} 0L-2 16Z"
      transform={head}
      fill={colour}
      stroke="#10222c"
      stroke-opacity="0.55"
      stroke-width="2"
    />
    <path d={shaft} stroke={colour} stroke-width="9" stroke-dasharray={rival ? '10 16' : undefined} />
  </g>
{/each}
