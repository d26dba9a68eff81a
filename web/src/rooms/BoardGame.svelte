<!-- A room's board in a game without dice, between its two players. -->
<script lang="ts">
  import Board from '../games/board/Board.svelte';
  import { Grid } from '../games/board/grid';
  import Disc from '../games/Disc.svelte';
  import type { Kit } from '../games/kits';
  import type { BoardView } from '../generated/BoardView';
  import type { Seat } from '../generated/Seat';
  import type { TableView } from '../generated/TableView';
  import { other } from '../table';
  import Presence from './Presence.svelte';
  import type { Room } from './room.svelte';

  interface Props {
    room: Room;
    kit: Kit;
    table: TableView<BoardView>;
    hinted?: number[];
  }
  const { room, kit, table, hinted }: Props = $props();

  const { seat } = $derived(room.view);
  const confirm = () => room.command('confirm');
  let frame: HTMLElement;

  /** The columns around it are sized by the board's shape. */
  $effect(() => {
    const { width, height } = new Grid(kit.layout, table.game.diagram.size);
    frame.parentElement?.style.setProperty('--aspect', String(width / height));
  });

  function pick(cell: number): void {
    room.command({ steps: [cell] });
    if (room.board?.can_confirm && room.board.game.next.length === 0) confirm();
  }

  const clear = () => room.board?.game.picked.forEach(() => room.command('undo'));
</script>

{#snippet player(side: Seat)}
  <div class="bar">
    <span class={['mark', { moving: room.decider === side }]}><Disc {kit} seat={side} /></span>
    <b>{room.name(side)}</b>
    <span class="faint side">{kit.sides[side]}{kit.name === 'hex' ? '' : ` · ${table.game.pieces[side]}`}</span>
    <Presence {room} seat={side} />
  </div>
{/snippet}

<div bind:this={frame} data-position={table.game.position}>
  {@render player(other(seat))}
  <Board
    {kit}
    view={table.game}
    {seat}
    marks={hinted && [{ path: hinted }]}
    onpick={room.mayMove ? pick : undefined}
    onclear={clear}
    onstop={room.mayMove && table.can_confirm ? confirm : undefined}
  />
  {@render player(seat)}
</div>

<style>
  .bar {
    display: flex;
    gap: 0.6rem;
    align-items: center;
    height: var(--bar);
    padding-left: 0.5rem;
    white-space: nowrap;
  }
  .mark {
    display: flex;
    font-size: 1.1rem;
    border-radius: 50%;
  }
  .moving {
    outline: 3px solid var(--accent);
    outline-offset: 1px;
  }
  b {
    overflow: hidden;
    text-overflow: ellipsis;
  }
  .side {
    flex: 1;
  }
</style>
