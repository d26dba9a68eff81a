<script lang="ts">
  import type { Die } from '../generated/Die';
  import type { Seat } from '../generated/Seat';
  import { MIDDLE, POINT, WIDTH } from './geometry';

  const { dice, seat }: { dice: Die[]; seat: Seat } = $props();

  const SIZE = 62;
  const PITCH = SIZE + 12;
  /** Cells of a three by three grid. */
  const FACES = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
  /** Each rolls on their own right. */
  const centre = $derived(WIDTH / 2 + (seat === 'first' ? 3.5 : -3.5) * POINT);
</script>

{#each dice as { pips, used }, index (index)}
  <g class={[seat, { used }]} transform="translate({centre + PITCH * (index - (dice.length - 1) / 2)} {MIDDLE})">
    <g class="die">
      <rect x={-SIZE / 2} y={-SIZE / 2} width={SIZE} height={SIZE} rx="12" />
      {#each FACES[pips] ?? [] as cell (cell)}
        <circle cx={16 * ((cell % 3) - 1)} cy={16 * (Math.floor(cell / 3) - 1)} r="6" />
      {/each}
    </g>
  </g>
{/each}

<style>
  .first {
    --face: var(--white);
    --pip: #2a2419;
  }
  .second {
    --face: var(--red);
    --pip: #fff;
  }
  .used {
    opacity: 0.3;
  }
  rect {
    fill: var(--face);
    stroke: #0006;
    stroke-width: 2;
  }
  circle {
    fill: var(--pip);
  }
  @media (prefers-reduced-motion: no-preference) {
    .die {
      animation: tumble 0.25s ease-out;
    }
  }
  @keyframes tumble {
    from {
      transform: rotate(-120deg) scale(0.4);
    }
  }
</style>
