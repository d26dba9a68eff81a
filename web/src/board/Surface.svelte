<!-- The empty board. -->
<script lang="ts">
  import type { Seat } from '../generated/Seat';
  import { BAR, FELT_HEIGHT, HEIGHT, POINT, POINT_LENGTH, RIM, SHELF, WIDTH, column } from './geometry';
  import { INLAY } from './palette';

  const { numbering, upright }: { numbering?: Seat; upright: string } = $props();

  const points = Array.from({ length: 24 }, (_, index) => index + 1);
  const TRAY = { width: SHELF - 14, height: 284 };
</script>

<defs>
  <linearGradient id="wood" x1="0" y1="0" x2="1" y2="1">
    <stop offset="0" stop-color="#5d3f29" />
    <stop offset="0.5" stop-color="#4a3020" />
    <stop offset="1" stop-color="#3d271a" />
  </linearGradient>
  <radialGradient id="felt" r="0.85">
    <stop offset="0" stop-color="#2f5f52" />
    <stop offset="1" stop-color="#1f4239" />
  </radialGradient>
  <radialGradient id="sheen" cx="0.35" cy="0.25" r="0.8">
    <stop offset="0" stop-color="#fff" stop-opacity="0.22" />
    <stop offset="0.55" stop-color="#fff" stop-opacity="0" />
    <stop offset="1" stop-opacity="0.16" />
  </radialGradient>
</defs>

<rect width={WIDTH} height={HEIGHT} rx="16" fill="url(#wood)" />
{#each [SHELF, SHELF + 7 * POINT] as x (x)}
  <rect {x} y={RIM} width={6 * POINT} height={FELT_HEIGHT} fill="url(#felt)" stroke="#24160d" stroke-width="3" />
{/each}
{#each [RIM, HEIGHT - RIM - TRAY.height] as y (y)}
  <rect x={WIDTH - SHELF + 7} {y} width={TRAY.width} height={TRAY.height} rx="6" fill="#2a1a10" />
{/each}
{#each points as point (point)}
  {const x = $derived(column(point))}
  {const [edge, inward] = $derived(point > 12 ? [RIM, 1] : [HEIGHT - RIM, -1])}
  <path
    fill={point % 2 ? '#c9b88f' : '#5b8b7a'}
    d="M{x - POINT / 2 + 2} {edge}L{x} {edge + inward * POINT_LENGTH}L{x + POINT / 2 - 2} {edge}Z"
  />
  {#if numbering}
    <text transform="translate({x} {edge - inward * 15}) {upright}" dy="0.35em" font-size="17" fill={INLAY}>
      {numbering === 'first' ? point : BAR - point}
    </text>
  {/if}
{/each}

<style>
  @media (width < 600px) {
    text {
      font-size: 22px;
    }
  }
</style>
