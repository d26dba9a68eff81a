<!-- A play of the first seat's, drawn on the position before it. -->
<script lang="ts">
  import type { Step } from '../generated/Step';
  import { OFF, spot } from './geometry';

  const { steps, counts }: { steps: Step[]; counts: number[] } = $props();

  const arrows = $derived.by(() => {
    const heights = [...counts];
    return steps.map(({ from, die }) => {
      const to = Math.max(from - die, OFF);
      const [leaving, joined] = [heights[from] ?? 1, heights[to] ?? 0];
      heights[from] = leaving - 1;
      heights[to] = joined + 1;
      return [spot('first', from, leaving - 1, leaving), spot('first', to, joined, joined + 1)] as const;
    });
  });
</script>

<marker id="head" viewBox="0 0 4 4" refX="2.400" refY="2" markerWidth="3.200" markerHeight="3.200" orient="auto">
  <path d="M0 0L4 2L0 4Z" />
</marker>
{#each arrows as [start, end], index (index)}
  <line x1={start.x} y1={start.y} x2={end.x} y2={end.y} marker-end="url(#head)" />
{/each}

<style>
  line {
    stroke: #58b9ff;
    stroke-width: 10;
    stroke-linecap: round;
    opacity: 0.9;
  }
  path {
    fill: #58b9ff;
  }
</style>
