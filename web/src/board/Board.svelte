<!-- The board and its gestures. It knows no rule: it offers the routes that it is given. -->
<script lang="ts">
  import type { Route } from '../generated/Route';
  import type { Step } from '../generated/Step';
  import type { View } from '../generated/View';
  import Arrows from './Arrows.svelte';
  import Checkers from './Checkers.svelte';
  import Cube from './Cube.svelte';
  import Dice from './Dice.svelte';
  import { HEIGHT, OFF, RADIUS, type Spot, WIDTH, placeAt, spot } from './geometry';
  import Surface from './Surface.svelte';

  interface Props {
    game: View;
    arrows: Step[];
    onmove: (steps: Step[]) => void;
  }
  const { game, arrows, onmove }: Props = $props();

  /** A press that strays less than this is a click. */
  const CLICK_SLACK = 14;

  let svg: SVGSVGElement;
  let choice = $state.raw<{ game: View; place: number }>();
  let press: { start: Spot; wasSelected: boolean } | undefined;
  let held = $state.raw<Spot>();

  // A choice lapses when the position changes.
  const selected = $derived(choice?.game === game ? choice.place : undefined);
  const routes = $derived(game.routes.filter((route) => route.from === selected));
  const movable = $derived(game.routes.map((route) => route.from));

  function locate(event: PointerEvent): Spot {
    return new DOMPoint(event.clientX, event.clientY).matrixTransform(svg.getScreenCTM()?.inverse());
  }

  const routeTo = (at: Spot): Route | undefined => routes.find((route) => route.to === placeAt(at));

  function down(event: PointerEvent): void {
    if (event.button !== 0) return;
    const start = locate(event);
    const [place, route] = [placeAt(start), routeTo(start)];
    if (route) return onmove(route.steps);
    const wasSelected = place === selected;
    choice = place !== undefined && movable.includes(place) ? { game, place } : undefined;
    press = choice && { start, wasSelected };
    svg.setPointerCapture(event.pointerId);
  }

  function move(event: PointerEvent): void {
    const at = locate(event);
    if (press && (held || Math.hypot(at.x - press.start.x, at.y - press.start.y) > CLICK_SLACK)) held = at;
  }

  function up(event: PointerEvent): void {
    if (!press) return;
    const route = held ? routeTo(locate(event)) : routes.length === 1 ? routes[0] : undefined;
    if (route) onmove(route.steps);
    else if (held || press.wasSelected) choice = undefined;
    release();
  }

  function release(): void {
    press = held = undefined;
  }
</script>

<svg
  bind:this={svg}
  class={{ active: movable.length > 0 }}
  viewBox="0 0 {WIDTH} {HEIGHT}"
  role="img"
  aria-label="Backgammon board"
  data-xgid={game.xgid}
  onpointerdown={down}
  onpointermove={move}
  onpointerup={up}
  onpointercancel={release}
>
  <Surface />
  <Cube {game} />
  {#if game.mover}<Dice dice={game.dice} seat={game.mover} />{/if}
  <Checkers seat="second" counts={game.checkers.second} />
  {#each routes as { to, hits } (to)}
    {const count = $derived(game.checkers.first[to] ?? 0)}
    {const { x, y } = $derived(spot('first', to, count, count + 1))}
    <circle class={['target', { hit: hits > 0 }]} cx={x} cy={to === OFF ? y - RADIUS / 2 : y} r={RADIUS - 4} />
  {/each}
  <Checkers seat="first" counts={game.checkers.first} {movable} {selected} {held} />
  <Arrows steps={arrows} counts={game.checkers.first} />
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    text-anchor: middle;
    user-select: none;
    filter: drop-shadow(0 4px 12px #0004);
  }
  svg :global(text) {
    dominant-baseline: central;
  }
  .active {
    cursor: pointer;
    touch-action: none;
  }
  .target {
    fill: #ffd66655;
    stroke: var(--mark);
    stroke-width: 4;
    stroke-dasharray: 9 6;
  }
  .hit {
    stroke-width: 7;
    stroke-dasharray: none;
  }
</style>
