<!-- A die that has been played is small and faint. -->
<script lang="ts">
  import type { Die } from '../generated/Die';
  import type { Seat } from '../generated/Seat';
  import { MIDDLE, diceCentre } from './geometry';
  import { SIDES } from './palette';

  const { dice, seat }: { dice: Die[]; seat: Seat } = $props();

  const SIZE = 62;
  const PITCH = SIZE + 12;
  /** Cells of a three by three grid. */
  const FACES = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
</script>

{#each dice as { pips, used }, index (`${seat} ${index} ${pips}`)}
  {const x = $derived(diceCentre(seat) + PITCH * (index - (dice.length - 1) / 2))}
  <g transform="translate({x} {MIDDLE}) scale({used ? 0.75 : 1})" opacity={used ? 0.35 : 1}>
    <g class="die">
      <rect x={-SIZE / 2} y={-SIZE / 2} width={SIZE} height={SIZE} rx="12" fill={SIDES[seat].face} />
      {#each FACES[pips] ?? [] as cell (cell)}
        <circle cx={16 * ((cell % 3) - 1)} cy={16 * (Math.floor(cell / 3) - 1)} r="6" fill={SIDES[seat].figure} />
      {/each}
    </g>
  </g>
{/each}

<style>
  .die {
    animation: tumble var(--pace) ease-out;
  }
  @keyframes tumble {
    from {
      transform: rotate(-120deg) scale(0.4);
    }
  }
</style>
