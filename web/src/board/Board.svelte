<!-- Any position, in the chosen view. With `onmove` or `onedit` it takes gestures; otherwise it is a picture. -->
<script lang="ts">
  import type { Seat } from '../generated/Seat';
  import type { Step } from '../generated/Step';
  import { settings } from '../settings.svelte';
  import { isShortcut } from '../ui/keys';
  import Arrows from './Arrows.svelte';
  import Checkers from './Checkers.svelte';
  import Cube from './Cube.svelte';
  import { describe } from './describe';
  import Dice from './Dice.svelte';
  import { MIDDLE, OFF, POINT, RADIUS, type Spot, diceCentre, sizeOf, spot, transforms } from './geometry';
  import { Gestures, type Handlers } from './gestures.svelte';
  import { MARK } from './palette';
  import Surface from './Surface.svelte';

  export interface BoardProps extends Handlers {
    /** The mover's play, drawn on the position before it. */
    arrows?: Step[];
    /** Another to compare it with. */
    rival?: Step[];
    /** Whose point numbers are shown: the mover's, unless told. */
    numbering?: Seat;
    /** A click on the dice. */
    ondice?: () => void;
  }
  const { game, arrows = [], rival = [], numbering, onmove, onedit, ondice }: BoardProps = $props();

  const id = $props.id();
  const gestures = new Gestures(() => ({ game, onmove, onedit }));
  let svg: SVGSVGElement;
  let drawing: SVGGElement;

  const { width, height } = $derived(sizeOf(settings.view));
  const { whole, upright } = $derived(transforms(settings.view));
  const mover = $derived(game.mover ?? 'first');
  /** The side being moved is drawn last, so that it passes over the other. */
  const order: Seat[] = $derived(
    (gestures.selected?.seat ?? mover) === 'first' ? ['second', 'first'] : ['first', 'second'],
  );
  const movable = $derived(settings.highlights ? gestures.routes.map((route) => route.from) : []);

  function locate(event: PointerEvent): Spot {
    return new DOMPoint(event.clientX, event.clientY).matrixTransform(drawing.getScreenCTM()?.inverse());
  }

  /** Where a checker would land on a place, or where the top one is. */
  function mark(place: number, landing: boolean): Spot {
    const count = (game.checkers[mover][place] ?? 0) + Number(landing);
    const { x, y } = spot(mover, place, count - 1, count);
    return { x, y: place === OFF ? y + (Math.sign(MIDDLE - y) * RADIUS) / 2 : y };
  }

  function down(event: PointerEvent): void {
    if (event.button !== 0 || !event.isPrimary) return;
    const at = locate(event);
    if (ondice && Math.abs(at.y - MIDDLE) < 50 && Math.abs(at.x - diceCentre(mover)) < 2.5 * POINT) return ondice();
    gestures.down(at);
    svg.setPointerCapture(event.pointerId);
  }

  function key(event: KeyboardEvent): void {
    const pressesAnother = (event.key === 'Enter' || event.key === ' ') && event.target !== svg;
    if (!isShortcut(event) || pressesAnother || !gestures.key(event.key)) return;
    event.preventDefault();
    svg.focus({ preventScroll: true });
  }
</script>

<svelte:document onkeydown={key} />

<svg
  bind:this={svg}
  class={['board', { active: onedit || ondice || gestures.routes.length > 0 }]}
  viewBox="0 0 {width} {height}"
  text-anchor="middle"
  font-family="system-ui, sans-serif"
  role="img"
  aria-label="Backgammon board"
  aria-describedby={id}
  tabindex="-1"
  data-xgid={game.xgid}
  onpointerdown={down}
  onpointermove={(event) => gestures.move(locate(event))}
  onpointerup={(event) => gestures.up(locate(event))}
  onpointercancel={() => gestures.release()}
>
  <desc {id}>{describe(game)}</desc>
  <g bind:this={drawing} transform={whole}>
    <Surface numbering={settings.numbers ? (numbering ?? mover) : undefined} {upright} />
    <Cube {game} {upright} sideways={height > width} />
    <Dice dice={game.dice} seat={mover} />
    {#each order as seat (seat)}
      {const selected = $derived(gestures.selected?.seat === seat ? gestures.selected.place : undefined)}
      {const own = $derived(seat === mover)}
      <Checkers
        {seat}
        counts={game.checkers[seat]}
        {upright}
        movable={own ? movable : []}
        {selected}
        held={gestures.held}
      />
    {/each}
    <g class="aid" stroke={MARK} fill={MARK} fill-opacity="0.3">
      {#each settings.highlights ? gestures.onward : [] as { to, hits } (to)}
        {const { x, y } = $derived(mark(to, true))}
        <circle
          class="target"
          cx={x}
          cy={y}
          r={RADIUS - 4}
          stroke-width={hits ? 7 : 4}
          stroke-dasharray={hits ? 0 : '9 6'}
        />
      {/each}
      {#if gestures.cursor !== undefined}
        {const { x, y } = $derived(mark(gestures.cursor, gestures.selected !== undefined))}
        <rect
          class="cursor"
          x={x - 34}
          y={y - 34}
          width="68"
          height="68"
          rx="12"
          fill="none"
          stroke="#58b9ff"
          stroke-width="7"
        />
      {/if}
    </g>
    <Arrows seat={mover} steps={rival} checkers={game.checkers} rival />
    <Arrows seat={mover} steps={arrows} checkers={game.checkers} />
  </g>
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    user-select: none;
    border-radius: 1.7% / 2.2%;
    outline: none;
    box-shadow: 0 3px 14px #0004;
  }
  .active {
    touch-action: none;
    cursor: pointer;
  }
</style>
