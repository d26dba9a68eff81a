<!-- The board of any game without dice. It knows no rules: the view says which cells may be picked. -->
<script lang="ts">
  import { prefersReducedMotion } from 'svelte/motion';
  import { fade } from 'svelte/transition';
  import { MARK } from '../../board/palette';
  import type { BoardView } from '../../generated/games/BoardView';
  import type { Seat } from '../../generated/Seat';
  import { settings } from '../../settings.svelte';
  import { type Kit, isDark } from '../kits';
  import { CELL, Grid, type Point } from './grid';
  import Man from './Man.svelte';
  import Marks, { type Mark } from './Marks.svelte';
  import Surface from './Surface.svelte';
  import { type Token, follow } from './tokens';

  interface Props {
    kit: Kit;
    view: BoardView;
    /** Nearest the viewer, in checkers and Breakthrough. */
    seat?: Seat;
    marks?: Mark[];
    /** One of `view.next`. Without it the board is a picture. */
    onpick?: (cell: number) => void;
    /** Drops all of `view.picked`. */
    onclear?: () => void;
    /** Given while the cells picked are a whole move that could also go on. */
    onstop?: () => void;
    /** For setting up: any cell may be picked, and none is marked. */
    free?: boolean;
  }
  const { kit, view, seat = 'first', marks = [], onpick, onclear, onstop, free = false }: Props = $props();

  const KEYS: Record<string, [number, number]> = {
    ArrowLeft: [-1, 0],
    ArrowRight: [1, 0],
    ArrowUp: [0, -1],
    ArrowDown: [0, 1],
  };
  const { rows, columns } = $derived(view.diagram.size);
  const { layout, name: game } = $derived(kit);
  const near = $derived(game === 'konane' ? undefined : seat);
  const grid = $derived(new Grid(layout, { rows, columns }, near));
  const pace = $derived(settings.animate && !prefersReducedMotion.current ? 220 / settings.speed : 0);
  const held = $derived(view.picked.at(-1));
  const next = $derived(onpick && !free ? view.next : []);
  const jumped = $derived(view.picked.slice(1).map((cell, hop) => (cell + (view.picked[hop] ?? 0)) / 2));
  /** With the piece in hand where its hops have brought it. */
  const pieces = $derived.by(() => {
    const [shown, from] = [view.diagram.pieces, view.picked[0]];
    return from === undefined || held === undefined ? shown : shown.with(from, null).with(held, shown[from] ?? null);
  });

  const drawn = { tokens: [] as Token[] };
  const tokens = $derived((drawn.tokens = follow(drawn.tokens, pieces, view.last_move, game === 'othello')));

  let svg: SVGSVGElement;
  let press = $state<{ cell: number; waits: boolean; from: Point; at?: Point }>();
  let hovered = $state<number>();
  let cursor = $state<number>();
  const focusable = $derived(cursor !== undefined && grid.cells.includes(cursor) ? cursor : (next[0] ?? grid.cells[0]));
  /** The cells that could begin the move, which the view no longer lists once one is picked. */
  let starts: number[] = [];
  /** Where a piece was put down by hand, so that it needs no slide. */
  let dropped: number | undefined;

  $effect(() => {
    if (held === undefined) starts = next;
  });

  function choose(cell: number): void {
    if (free || next.includes(cell)) return onpick?.(cell);
    if (held === undefined) return;
    if (cell === held && onstop) return onstop();
    const isAnother = cell !== held && starts.includes(cell);
    onclear?.();
    if (isAnother) onpick?.(cell);
  }

  function pointOf({ clientX, clientY }: PointerEvent): Point {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(svg.getScreenCTM()?.inverse());
    return { x, y };
  }

  function down(event: PointerEvent): void {
    const from = pointOf(event);
    const cell = grid.cellAt(from);
    if (!onpick || event.button !== 0 || cell === undefined) return;
    svg.setPointerCapture(event.pointerId);
    dropped = undefined;
    const waits = free || cell === held || !pieces[cell];
    press = { cell, waits, from };
    if (!waits) choose(cell);
  }

  function move(event: PointerEvent): void {
    const at = pointOf(event);
    hovered = onpick && grid.cellAt(at);
    if (press && press.cell === held && (press.at || Math.hypot(at.x - press.from.x, at.y - press.from.y) > 15)) {
      press.at = at;
    }
  }

  function up(event: PointerEvent): void {
    const [began, cell] = [press, grid.cellAt(pointOf(event))];
    press = undefined;
    if (!began || cell === undefined) return;
    if (cell === began.cell) {
      if (began.waits) choose(cell);
    } else if (began.cell === held && next.includes(cell)) {
      dropped = cell;
      choose(cell);
    } else if (event.pointerType === 'touch' && held === undefined && !pieces[cell] && next.includes(cell)) {
      // Cells can be smaller than a finger, so it may slide to the one that it means.
      choose(cell);
    }
  }

  function key(event: KeyboardEvent, cell: number): void {
    const way = KEYS[event.key];
    if (way) svg.querySelector<SVGElement>(`[data-cell="${grid.beside(cell, ...way)}"]`)?.focus();
    else if (event.key === 'Enter' || event.key === ' ') choose(cell);
    else if (event.key === 'Escape' && held !== undefined) onclear?.();
    else return;
    event.preventDefault();
  }

  function describe(cell: number): string {
    const piece = pieces[cell];
    const what = piece ? `${kit.sides[piece.seat]}${piece.king ? ' king' : ''}` : 'empty';
    return `${grid.name(cell)}, ${what}${cell === held ? ', picked' : next.includes(cell) ? ', playable' : ''}`;
  }

  const shift = ({ x, y }: Point): string => `translate(${x}px, ${y}px)`;

  function slide(node: SVGElement, { route, cell }: Token): void {
    const byHand = dropped === cell;
    if (route && byHand) dropped = undefined;
    if (!route || byHand) return;
    const frames = route.map((stop) => ({ transform: shift(grid.centre(stop)), easing: 'ease-in-out' }));
    node.animate(frames, pace * (route.length - 1));
  }

  /** The piece that moves is drawn over the others. */
  const rank = (token: Token): number => (token.cell === held ? 2 : Number(view.last_move.indexOf(token.cell) > 0));
</script>

{#snippet tint(cell: number, opacity: number)}
  {const { x, y } = $derived(grid.centre(cell))}
  {const round = $derived(grid.hexagonal || game === 'konane')}
  <rect x={x - 49} y={y - 49} width="98" height="98" rx={round ? 49 : 0} fill={MARK} {opacity} />
{/snippet}

<svg
  bind:this={svg}
  viewBox="0 0 {grid.width} {grid.height}"
  role="group"
  aria-label="{kit.title} board"
  text-anchor="middle"
  class={{ live: onpick, pointing: hovered !== undefined && (free || hovered === held || next.includes(hovered)) }}
  onpointerdown={down}
  onpointermove={move}
  onpointerup={up}
  onpointercancel={() => (press = undefined)}
  onpointerleave={() => (hovered = undefined)}
>
  <g aria-hidden="true">
    <Surface {game} {grid} />
    {#if view.last_move.length > 1 || game === 'konane'}
      {#each view.last_move as cell, hop (hop)}{@render tint(cell, 0.3)}{/each}
    {/if}
    {#each view.picked as cell, hop (hop)}{@render tint(cell, 0.6)}{/each}
    {#key grid}
      {#each tokens.toSorted((a, b) => rank(a) - rank(b)) as token (token.id)}
        <g
          style:transform={shift((token.cell === held && press?.at) || grid.centre(token.cell))}
          opacity={jumped.includes(token.cell) ? 0.35 : 1}
          in:fade={{ duration: pace / 2 }}
          out:fade={{ duration: pace * 1.4 }}
          {@attach (node: SVGElement) => slide(node, token)}
        >
          <Man {game} dark={isDark(kit, token.seat)} king={token.king} />
        </g>
      {/each}
    {/key}
    {#each view.last_move.length === 1 && game !== 'konane' ? view.last_move : [] as cell (cell)}
      <circle cx={grid.centre(cell).x} cy={grid.centre(cell).y} r="10" fill="#e2583e" />
    {/each}
    {#each next as cell (cell)}
      {const { x, y } = $derived(grid.centre(cell))}
      {#if !pieces[cell] && held === undefined && cell === hovered}
        <g style:transform={shift({ x, y })} opacity="0.55"><Man {game} dark={isDark(kit, view.diagram.mover)} /></g>
      {:else if !settings.highlights || grid.hexagonal}
        <!-- In Hex every empty cell is legal. -->
      {:else if !pieces[cell]}
        <circle cx={x} cy={y} r={cell === hovered ? 22 : 14} fill={MARK} stroke="#0007" stroke-width="2" />
      {:else if game !== 'breakthrough' || held !== undefined}
        <circle cx={x} cy={y} r="44" fill="none" stroke={MARK} stroke-width="5" />
      {/if}
    {/each}
    <Marks {grid} {marks} />
  </g>
  {#each grid.cells as cell (cell)}
    <circle
      class="cell"
      data-cell={cell}
      cx={grid.centre(cell).x}
      cy={grid.centre(cell).y}
      r={0.47 * CELL}
      role="button"
      tabindex={cell === focusable ? 0 : -1}
      aria-label={describe(cell)}
      onfocus={() => (cursor = cell)}
      onmousedown={(event) => event.preventDefault()}
      onclick={(event) => event.detail === 0 && choose(cell)}
      onkeydown={(event) => key(event, cell)}
    />
  {/each}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    overflow: visible;
    user-select: none;
  }
  .live {
    touch-action: none;
  }
  .pointing {
    cursor: pointer;
  }
  .cell {
    outline: none;
    fill: transparent;
  }
  .cell:focus-visible {
    stroke: #2f9bff;
    stroke-width: 9;
    stroke-dasharray: 18 8;
  }
</style>
