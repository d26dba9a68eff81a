<!-- Sets up a position by hand, or from its text. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { BoardView } from '../generated/games/BoardView';
  import type { Diagram } from '../generated/games/Diagram';
  import type { Piece } from '../generated/games/Piece';
  import type { Size } from '../generated/games/Size';
  import { diagramView, positionView } from '../generated/tavola_games_wasm';
  import { SEATS } from '../table';
  import { capitalised } from '../ui/format';
  import Segmented from '../ui/Segmented.svelte';
  import { copy } from '../ui/clipboard';
  import { attempt, messageOf } from '../ui/toasts.svelte';
  import Board from './board/Board.svelte';
  import { PEOPLE, fresh, opening, review, usualStart } from './desk.svelte';
  import Disc from './Disc.svelte';
  import { type Kit, sizeText } from './kits';
  import NewGame from './NewGame.svelte';
  import Stage from './Stage.svelte';

  const props: { kit: Kit; given: string } = $props();
  const { kit, given } = untrack(() => ({ ...props }));

  const kinds = kit.layout === 'draughts' ? [false, true] : [false];
  const brushes: Piece[] = kinds.flatMap((king) => SEATS.map((seat) => ({ seat, king })));
  let brush = $state.raw(brushes[0]);
  /** The last position that could be. */
  let valid = $state.raw(usualStart(kit));
  let diagram = $derived(valid.diagram);
  let text = $derived(valid.position);
  let fault = $state<string>();
  let starting = $state(false);

  function take(read: () => string): void {
    try {
      [valid, fault] = [JSON.parse(read()) as BoardView, undefined];
    } catch (error) {
      fault = capitalised(messageOf(error));
    }
  }

  const read = (typed: string): void => take(() => positionView(kit.name, typed));
  const reset = (size: Size): void => take(() => JSON.stringify(opening(kit, { size, swap: false })));

  function edit(change: Partial<Diagram>): void {
    diagram = { ...diagram, ...change };
    take(() => diagramView(kit.name, JSON.stringify(diagram)));
    if (fault) text = '';
  }

  function paint(cell: number): void {
    const there = diagram.pieces[cell];
    const isSame = there?.seat === brush?.seat && there?.king === brush?.king;
    edit({ pieces: diagram.pieces.with(cell, isSame ? null : (brush ?? null)) });
  }

  function paste(event: ClipboardEvent): void {
    if (event.target instanceof HTMLInputElement || starting) return;
    read((text = event.clipboardData?.getData('text') ?? ''));
  }

  const analyse = () => review(kit.name, fresh(kit, valid.position, PEOPLE).record);

  read((text = given));
</script>

<svelte:window onpaste={paste} />

<Stage {kit} size={diagram.size}>
  {#snippet board()}<Board {kit} view={{ ...valid, diagram, last_move: [] }} free onpick={paint} />{/snippet}
  <section class="card stack" aria-label="Set-up">
    <div class="brushes" role="group" aria-label="Piece">
      {#each brushes as piece (piece)}
        <button aria-pressed={piece === brush} onclick={() => (brush = piece)}>
          <Disc {kit} seat={piece.seat} />{kit.sides[piece.seat]}{piece.king ? ' king' : ''}
        </button>
      {/each}
    </div>
    <p class="faint small">A click on the board puts this piece there, and another takes it away.</p>
    <Segmented
      label="Side to move"
      options={SEATS.map((value) => ({ value, label: `${kit.sides[value]} to move` }))}
      bind:value={() => diagram.mover, (mover) => edit({ mover })}
    />
    <div class="row">
      <button onclick={() => edit({ pieces: diagram.pieces.map(() => null) })}>Clear</button>
      <button onclick={() => reset(diagram.size)}>Start position</button>
      {#if kit.sizes.length > 1}
        <select
          aria-label="Board"
          bind:value={
            () => kit.sizes.find((size) => sizeText(size) === sizeText(diagram.size)), (size) => size && reset(size)
          }
        >
          {#each kit.sizes as value (value)}<option {value}>{sizeText(value)}</option>{/each}
        </select>
      {/if}
    </div>
    <form class="text" onsubmit={(event) => (event.preventDefault(), read(text))}>
      <input
        aria-label="Position"
        placeholder="Paste a position"
        spellcheck="false"
        bind:value={text}
        onchange={() => read(text)}
      />
      <button type="button" disabled={!!fault} onclick={() => copy(valid.position, 'Copied.')}>Copy</button>
    </form>
    <p role="status" class={['small', { fault }]}>{fault ?? valid.result}</p>
    <div class="brushes">
      <button disabled={!!(fault ?? valid.result)} onclick={() => attempt(analyse)}>Analyse</button>
      <button class="primary" disabled={!!(fault ?? valid.result)} onclick={() => (starting = true)}>
        Play from here
      </button>
    </div>
  </section>
</Stage>

{#if starting}<NewGame {kit} like={valid} from={valid} onclose={() => (starting = false)} />{/if}

<style>
  .brushes {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.4rem;
  }
  [aria-pressed='true'] {
    background: var(--accent-soft);
    border-color: var(--accent);
  }
  .text {
    display: grid;
    grid-template-columns: 1fr auto;
    gap: 0.4rem;
  }
  [role='status'] {
    min-height: 1.45em;
  }
  .fault {
    color: var(--alarm);
  }
</style>
