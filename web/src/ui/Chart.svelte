<!-- A line chart. A point may carry an interval, which is drawn as a band. -->
<script lang="ts">
  import { scaleLinear, scaleLog } from 'd3-scale';

  export interface Point {
    x: number;
    y: number;
    range?: [number, number];
  }
  interface Props {
    /** Says what is plotted. */
    label: string;
    line: Point[];
    /** Drawn singly, behind the line. */
    dots?: Point[];
    /** The right end, if the points have not reached it. */
    until?: number;
    /** A level to compare with. */
    level?: number;
    /** The values shown, if not all. */
    within?: [number, number];
    log?: boolean;
    height?: number;
    xText?: (x: number) => string;
    yText?: (y: number) => string;
  }
  const compact = new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 3 }).format;
  const {
    label,
    line,
    dots = [],
    until,
    level,
    within,
    log,
    height = 200,
    xText = compact,
    yText = compact,
  }: Props = $props();

  const MARGIN = { left: 42, right: 28, top: 10, bottom: 22 };
  let width = $state(300);
  let pointer = $state<number>();

  const points = $derived([...line, ...dots]);
  const x = $derived.by(() => {
    const all = [...points.map((point) => point.x), ...(until ? [0, until] : [])];
    return scaleLinear([Math.min(...all), Math.max(...all)], [MARGIN.left, width - MARGIN.right]);
  });
  const y = $derived.by(() => {
    const all = [...points.map((point) => point.y), ...(level === undefined ? [] : [level])];
    const [domain, range] = [within ?? [Math.min(...all), Math.max(...all)], [height - MARGIN.bottom, MARGIN.top]];
    return (log ? scaleLog(domain, range) : scaleLinear(domain, range).nice(4)).clamp(true);
  });
  const yTicks = $derived.by(() => {
    const round = log ? y.ticks().filter((tick) => /^[125]e/.test(tick.toExponential())) : [];
    return round.length >= 3 ? round : scaleLinear(y.domain(), y.range()).ticks(4);
  });
  const path = (corners: number[][]): string =>
    corners.map(([across = 0, up = 0]) => `${x(across)},${y(up)}`).join(' ');
  const band = $derived([
    ...line.flatMap((point) => (point.range ? [[point.x, point.range[0]]] : [])),
    ...line.flatMap((point) => (point.range ? [[point.x, point.range[1]]] : [])).reverse(),
  ]);
  const nearest = $derived.by(() => {
    const distance = (point: Point): number => Math.abs(x(point.x) - (pointer ?? Infinity));
    return pointer === undefined ? line.at(-1) : line.toSorted((a, b) => distance(a) - distance(b))[0];
  });
</script>

<figure bind:clientWidth={width}>
  <figcaption class="small">
    <span class="faint">{label}</span>
    {#if nearest}<b class="num">{yText(nearest.y)}</b>{/if}
  </figcaption>
  <svg
    {height}
    role="img"
    aria-label={label}
    onpointermove={(event) => (pointer = event.offsetX)}
    onpointerleave={() => (pointer = undefined)}
  >
    {#if points.length > 0}
      {#each yTicks as tick (tick)}
        <line x1={MARGIN.left} x2={width - MARGIN.right} y1={y(tick)} y2={y(tick)} />
        <text x={MARGIN.left - 6} y={y(tick) + 4} text-anchor="end">{yText(tick)}</text>
      {/each}
      {#each x.ticks(width / 110).filter(Number.isInteger) as tick (tick)}
        <text x={x(tick)} y={height - 4} text-anchor="middle">{xText(tick)}</text>
      {/each}
      {#if level !== undefined}<line
          class="level"
          x1={MARGIN.left}
          x2={width - MARGIN.right}
          y1={y(level)}
          y2={y(level)}
        />{/if}
      <polygon points={path(band)} />
      {#each dots as dot, place (place)}<circle class="dot" cx={x(dot.x)} cy={y(dot.y)} r="3" />{/each}
      <polyline points={path(line.map((point) => [point.x, point.y]))} />
      {#if nearest}<circle cx={x(nearest.x)} cy={y(nearest.y)} r="4" />{/if}
    {:else}
      <text x="50%" y="50%" text-anchor="middle">No figures yet</text>
    {/if}
  </svg>
</figure>

<style>
  figure {
    margin: 0;
  }
  figcaption {
    display: flex;
    gap: 1rem;
    justify-content: space-between;
  }
  svg {
    display: block;
    width: 100%;
  }
  svg > * {
    pointer-events: none;
  }
  line {
    stroke: var(--rule);
  }
  .level {
    stroke: var(--faint);
    stroke-dasharray: 5 4;
  }
  text {
    font-size: 11px;
    fill: var(--faint);
  }
  polygon {
    opacity: 0.16;
    fill: var(--accent);
  }
  polyline {
    fill: none;
    stroke: var(--accent);
    stroke-width: 2;
    stroke-linejoin: round;
  }
  circle {
    fill: var(--accent);
  }
  .dot {
    fill: none;
    stroke: var(--faint);
  }
</style>
