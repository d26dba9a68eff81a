<!-- The empty board, and the paints of its pieces. -->
<script lang="ts">
  import { INLAY } from '../../board/palette';
  import { CELL, type Grid, REACH } from './grid';

  const { game, grid }: { game: string; grid: Grid } = $props();

  const { rows, columns, width, height, rim } = $derived(grid);
  const field = $derived({ x: rim, y: rim, width: width - 2 * rim, height: height - 2 * rim });
  const upTo = (count: number): number[] => [...Array(count).keys()];

  /** Corners count clockwise from the top. */
  function corner(row: number, column: number, turn: number): string {
    const { x, y } = grid.at(row, column);
    return `${x + REACH * Math.sin((turn * Math.PI) / 3)},${y - REACH * Math.cos((turn * Math.PI) / 3)}`;
  }
  const hexagon = (cell: number): string => `M${upTo(6).map((turn) => corner(...grid.place(cell), turn))}Z`;
  /** From the middle of the board to each side of a rhombus around it: top, right, bottom, left. */
  const edges = $derived.by(() => {
    const [low, high, middle] = [-1.08, rows + 0.08, (rows - 1) / 2];
    const corners = [grid.at(low, low), grid.at(low, high), grid.at(high, high), grid.at(high, low)];
    const text = (side: number, points = [grid.at(middle, middle), corners[side], corners[(side + 1) % 4]]) =>
      points.map((point) => `${point?.x},${point?.y}`).join(' ');
    return upTo(4).map((side) => text(side));
  });
</script>

<defs>
  <linearGradient id="walnut" x2="1" y2="1">
    <stop stop-color="#5d3f29" /><stop offset="1" stop-color="#3d271a" />
  </linearGradient>
  <radialGradient id="baize" r="0.85">
    <stop stop-color="#35885f" /><stop offset="1" stop-color="#1f6245" />
  </radialGradient>
  <radialGradient id="lava" r="0.8">
    <stop stop-color="#857569" /><stop offset="1" stop-color="#594d47" />
  </radialGradient>
  <linearGradient id="pit" x2="0" y2="1">
    <stop stop-opacity="0.42" /><stop offset="0.75" stop-opacity="0.1" />
    <stop offset="1" stop-color="#fff" stop-opacity="0.16" />
  </linearGradient>
  <radialGradient id="light-piece" cx="0.35" cy="0.28" r="0.85">
    <stop stop-color="#fffefa" /><stop offset="0.55" stop-color="#f3ecda" /><stop offset="1" stop-color="#cbbf9f" />
  </radialGradient>
  <radialGradient id="dark-piece" cx="0.35" cy="0.28" r="0.85">
    <stop stop-color="#595757" /><stop offset="0.5" stop-color="#262525" /><stop offset="1" stop-color="#0e0d0d" />
  </radialGradient>
  <pattern id="grain" width="210" height="53" patternUnits="userSpaceOnUse" patternTransform="rotate(-4)">
    <path
      d="M0 5q52 5 105 0t105 0M0 16q52-4 105 0t105 0M0 22q52-3 105 0t105 0M0 37q52 6 105 0t105 0M0 47q52 2 105 0t105 0"
      fill="none"
      stroke="#3a1e08"
      stroke-opacity="0.07"
      stroke-width="2"
    />
  </pattern>
  <pattern id="pores" width="83" height="71" patternUnits="userSpaceOnUse" patternTransform="rotate(23)">
    <path
      d="M6 9h1M31 4h2M58 15v1M75 6h1M17 30v2M44 27h1M69 39h3M8 55h2M33 49v1M52 62h2M77 63v1M24 66h1"
      stroke="#000"
      stroke-opacity="0.17"
      stroke-width="3.5"
      stroke-linecap="round"
    />
  </pattern>
</defs>

{#if grid.hexagonal}
  {#each edges as points, side (side)}
    <polygon {points} stroke="#8a6136" stroke-width="22" stroke-linejoin="round" />
  {/each}
  {#each edges as points, side (side)}<polygon {points} fill={side % 2 ? '#fbf7ec' : '#222121'} />{/each}
  {const d = $derived(grid.cells.map(hexagon).join(''))}
  <path {d} fill="#ddb673" stroke="#7d5c2c" stroke-width="3" stroke-linejoin="round" />
  <path {d} fill="url(#grain)" />
  <g font-size="34" font-weight="600">
    {#each upTo(rows) as line (line)}
      <text {...grid.at(-0.8, line - 0.1)} dy="0.25em" fill="#e9e2d0">{grid.letter(line)}</text>
      <text {...grid.at(line, -0.79)} dy="0.35em" fill="#4a4232">{line + 1}</text>
    {/each}
  </g>
{:else}
  {#if game === 'konane'}
    <rect {width} {height} rx="40" fill="url(#lava)" />
    <rect {width} {height} rx="40" fill="url(#pores)" />
    {#each grid.cells as cell (cell)}
      <circle cx={grid.centre(cell).x} cy={grid.centre(cell).y} r="41" fill="url(#pit)" />
    {/each}
  {:else}
    <rect {width} {height} rx="14" fill={game === 'breakthrough' ? '#2b3844' : 'url(#walnut)'} />
    {#if game === 'othello'}
      <rect {...field} fill="url(#baize)" />
      {#each upTo(9) as line (line)}
        <path
          d="M{rim + line * CELL} {rim}v{field.height}M{rim} {rim + line * CELL}h{field.width}"
          stroke="#123b29"
          stroke-width="2.5"
        />
      {/each}
      {#each upTo(4) as dot (dot)}
        <circle cx={rim + (dot % 2 ? 6 : 2) * CELL} cy={rim + (dot < 2 ? 6 : 2) * CELL} r="7" fill="#123b29" />
      {/each}
    {:else}
      <rect {...field} fill={grid.draughts ? '#ecd5a7' : '#dde3e4'} />
      {#each grid.cells.filter((cell) => grid.isOdd(cell) === grid.draughts) as cell (cell)}
        {const { x, y } = $derived(grid.centre(cell))}
        <rect x={x - 50} y={y - 50} width={CELL} height={CELL} fill={grid.draughts ? '#9a6238' : '#87a0b0'} />
        {#if grid.draughts}<text x={x - 38} y={y - 34} font-size="15" fill="#fbeccb">{grid.name(cell)}</text>{/if}
      {/each}
      {#if grid.draughts}<rect {...field} fill="url(#grain)" stroke="#24160d" stroke-width="3" />{/if}
    {/if}
  {/if}
  {#if !grid.draughts}
    <g font-size="21" fill={INLAY}>
      {#each upTo(columns) as column (column)}
        <text x={grid.at(0, column).x} y={game === 'othello' ? rim / 2 : height - rim / 2} dy="0.3em">
          {grid.letter(column)}
        </text>
      {/each}
      {#each upTo(rows) as row (row)}<text x={rim / 2} y={grid.at(row, 0).y} dy="0.35em">{row + 1}</text>{/each}
    </g>
  {/if}
{/if}
