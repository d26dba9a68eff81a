<!-- The empty board. -->
<script lang="ts">
  import { FELT_HEIGHT, HEIGHT, POINT, POINT_LENGTH, RIM, SHELF, WIDTH, column } from './geometry';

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
</defs>

<rect width={WIDTH} height={HEIGHT} rx="16" fill="url(#wood)" />
{#each [SHELF, SHELF + 7 * POINT] as x (x)}
  <rect class="felt" {x} y={RIM} width={6 * POINT} height={FELT_HEIGHT} fill="url(#felt)" />
{/each}
{#each [RIM, HEIGHT - RIM - TRAY.height] as y (y)}
  <rect class="tray" x={WIDTH - SHELF + 7} {y} {...TRAY} rx="6" />
{/each}
{#each points as point (point)}
  {const x = $derived(column(point))}
  {const [edge, inward] = $derived(point > 12 ? [RIM, 1] : [HEIGHT - RIM, -1])}
  <path
    class={point % 2 ? 'pale' : 'deep'}
    d="M{x - POINT / 2 + 2} {edge}L{x} {edge + inward * POINT_LENGTH}L{x + POINT / 2 - 2} {edge}Z"
  />
  <text {x} y={edge - inward * 15}>{point}</text>
{/each}

<style>
  .felt {
    stroke: #24160d;
    stroke-width: 3;
  }
  .tray {
    fill: #2a1a10;
  }
  .pale {
    fill: #c9b88f;
  }
  .deep {
    fill: #5b8b7a;
  }
  text {
    font-size: 17px;
    fill: #dcc9a6;
  }
  @media (width < 600px) {
    text {
      font-size: 24px;
    }
  }
</style>
