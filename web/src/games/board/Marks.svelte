<!-- Suggested moves: an arrow along each path, or a ring for a move of one cell. -->
<script lang="ts">
  import type { Grid } from './grid';

  export interface Mark {
    path: number[];
    faint?: boolean;
  }
  const { grid, marks }: { grid: Grid; marks: Mark[] } = $props();

  const COLOUR = '#2f9bff';
</script>

<marker id="arrow-tip" viewBox="0 0 4 4" refX="2.2" refY="2" markerWidth="3" markerHeight="3" orient="auto">
  <path d="M0 0L4 2L0 4Z" fill={COLOUR} />
</marker>
{#each marks as { path, faint }, place (place)}
  {const points = $derived(path.map(grid.centre))}
  <g fill="none" stroke={COLOUR} opacity={faint ? 0.45 : 0.9} stroke-linecap="round" stroke-linejoin="round">
    {#if points.length > 1}
      <polyline
        points={points.map(({ x, y }) => `${x},${y}`).join(' ')}
        stroke-width="14"
        marker-end="url(#arrow-tip)"
      />
    {:else if points[0]}
      <circle cx={points[0].x} cy={points[0].y} r="36" stroke="#fff" stroke-width="15" />
      <circle cx={points[0].x} cy={points[0].y} r="36" stroke-width="10" />
    {/if}
  </g>
{/each}
