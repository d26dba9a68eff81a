<script lang="ts">
  import type { View } from '../generated/View';
  import { HEIGHT, MIDDLE, RIM, SHELF } from './geometry';

  const { game }: { game: View } = $props();

  const SIZE = 56;
  const offered = $derived(game.offer?.kind === 'double' ? game.offer.value : undefined);
  const y = $derived.by(() => {
    if (offered || game.cube.owner === null) return MIDDLE;
    return game.cube.owner === 'first' ? HEIGHT - RIM - SIZE / 2 : RIM + SIZE / 2;
  });
  const value = $derived(offered ?? game.cube.value);
</script>

{#if game.crawford_game}
  <text class="crawford" transform="translate({SHELF / 2} {MIDDLE}) rotate(-90)">CRAWFORD</text>
{:else if game.rules.cube_limit > 1}
  <g class={{ offered }} style:transform="translate({SHELF / 2}px, {y}px)">
    <rect x={-SIZE / 2} y={-SIZE / 2} width={SIZE} height={SIZE} rx="9" />
    <text font-size={value > 99 ? 20 : 30}>{value}</text>
  </g>
{/if}

<style>
  g {
    transition: transform 0.3s;
  }
  rect {
    fill: #efe3c4;
    stroke: #24160d;
    stroke-width: 2;
  }
  .offered rect {
    fill: var(--mark);
  }
  text {
    font-weight: 700;
    fill: #2a2419;
  }
  .crawford {
    font-size: 24px;
    letter-spacing: 6px;
    fill: #dcc9a6;
  }
</style>
