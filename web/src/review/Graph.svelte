<!-- The winning chances through a match: White's share below the line, Red's above, with each error on it. -->
<script lang="ts">
  import type { ReplayRow } from '../generated/lab/ReplayRow';

  interface Props {
    rows: ReplayRow[];
    at: number;
    label: string;
    onpick: (row: number) => void;
  }
  const { rows, at, label, onpick }: Props = $props();

  const [HEIGHT, INSET] = [88, 6];
  let width = $state(300);

  const x = (row: number): number => INSET + ((width - 2 * INSET) * row) / Math.max(1, rows.length - 1);
  const heights = $derived.by(() => {
    let chance = rows.find((row) => row.first_wins !== null)?.first_wins ?? 0.5;
    return rows.map((row) => INSET + (HEIGHT - 2 * INSET) * (1 - (chance = row.first_wins ?? chance)));
  });
  const line = $derived(
    `0,${heights[0]} ${heights.map((y, row) => `${x(row)},${y}`).join(' ')} ${width},${heights.at(-1)}`,
  );

  function pick(event: PointerEvent): void {
    if (event.buttons !== 1) return;
    const distance = (row: number): number => Math.abs(x(row) - event.offsetX);
    // Moves are too close together to aim at, so a click near an error means that error.
    const pull = (row: number): number =>
      distance(row) - (event.type === 'pointerdown' && rows[row]?.decision?.mistake ? 4 : 0);
    onpick([...rows.keys()].reduce((best, row) => (pull(row) < pull(best) ? row : best)));
  }
</script>

<div bind:clientWidth={width}>
  <svg height={HEIGHT} role="img" aria-label={label} onpointerdown={pick} onpointermove={pick}>
    <title>{label}</title>
    <polygon points="0,{HEIGHT} {line} {width},{HEIGHT}" />
    <line class="guide" x2={width} y1={HEIGHT / 2} y2={HEIGHT / 2} />
    {#each rows as row, place (place)}
      {#if place > 0 && row.game !== rows[place - 1]?.game}<line
          class="guide"
          x1={x(place)}
          x2={x(place)}
          y2={HEIGHT}
        />{/if}
    {/each}
    <polyline points={line} />
    {#each rows as { decision, seat }, place (place)}
      {#if decision?.mistake}
        <circle
          class={[seat, decision.mistake]}
          cx={x(place)}
          cy={heights[place]}
          r={decision.mistake === 'blunder' ? 4.5 : 2.5}
        />
      {/if}
    {/each}
    <line class="here" x1={x(Math.min(at, rows.length - 1))} x2={x(Math.min(at, rows.length - 1))} y2={HEIGHT} />
  </svg>
</div>

<style>
  svg {
    display: block;
    width: 100%;
    touch-action: pan-y;
    cursor: pointer;
    background: light-dark(#dca79c, #63302a);
    border-radius: 0.5rem;
  }
  svg > * {
    pointer-events: none;
  }
  polygon {
    fill: light-dark(#f2ead6, #b9b3a3);
  }
  polyline {
    fill: none;
    stroke: #3a2b25;
    stroke-width: 1.3;
    stroke-linejoin: round;
  }
  .guide {
    stroke: #0003;
  }
  .here {
    stroke: light-dark(#1c6351, #3fe0ae);
    stroke-width: 2;
  }
  circle {
    fill: #fff;
    stroke: #23211d;
  }
  .second {
    fill: #b8271a;
  }
</style>
