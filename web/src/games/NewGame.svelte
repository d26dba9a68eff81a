<script lang="ts">
  import { untrack } from 'svelte';
  import type { BySeat } from '../generated/BySeat';
  import type { BoardView } from '../generated/games/BoardView';
  import type { Seat } from '../generated/Seat';
  import { SEATS } from '../table';
  import Modal from '../ui/Modal.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import { attempt } from '../ui/toasts.svelte';
  import Toggle from '../ui/Toggle.svelte';
  import { USUAL_LEVEL, fresh, opening, put } from './desk.svelte';
  import { type Kit, labelOf, sizeText } from './kits';
  import { own } from './own.svelte';

  interface Props {
    kit: Kit;
    /** The last game's seats and start, which the form begins with. */
    seats?: BySeat<string>;
    like: BoardView;
    /** Instead of the usual start. */
    from?: BoardView;
    onclose: () => void;
  }
  const props: Props = $props();
  const { kit, seats, like, from, onclose } = untrack(() => ({ ...props }));

  const opponents = [
    ...kit.personas.map(({ name, summary }) => ({ id: name, name: labelOf(name), summary })),
    ...(kit.name === 'checkers' ? own.all : []),
    { id: '', name: 'A person', summary: 'Two people take turns at this screen' },
  ];
  const before = seats ? seats.first || seats.second : USUAL_LEVEL;
  let opponent = $state(opponents.some(({ id }) => id === before) ? before : USUAL_LEVEL);
  let side = $state<Seat>(from?.diagram.mover ?? (seats?.first ? 'second' : 'first'));
  let size = $state.raw(kit.sizes.find((size) => sizeText(size) === sizeText(like.diagram.size)) ?? like.diagram.size);
  let swap = $derived(opponent === '');
  const sizes = kit.sizes.toSorted((a, b) => a.rows - b.rows || a.columns - b.columns);

  function start(event: Event): void {
    event.preventDefault();
    void attempt(async () => {
      const { position } = from ?? opening(kit, { size, swap });
      await put(kit.name, 'play', fresh(kit, position, { first: opponent, second: opponent, [side]: '' }));
    });
  }
</script>

<Modal title={from ? 'Play from this position' : 'New game'} {onclose}>
  <form class="stack" onsubmit={start}>
    <fieldset aria-label="Opponent">
      {#each opponents as { id, name } (id)}
        <label><input type="radio" name="opponent" value={id} bind:group={opponent} />{name}</label>
      {/each}
    </fieldset>
    <p class="faint small">{opponents.find(({ id }) => id === opponent)?.summary}</p>
    {#if opponent}
      <Segmented
        label="Your side"
        options={SEATS.map((value) => ({ value, label: `Play ${kit.sides[value]}` }))}
        bind:value={side}
      />
    {/if}
    {#if !from && sizes.length > 1}
      <label class="field">
        Board
        <select bind:value={size}>
          {#each sizes as value (value)}<option {value}>{sizeText(value)}</option>{/each}
        </select>
      </label>
    {/if}
    {#if !from && kit.layout === 'hexagons'}
      <Toggle label="Swap rule" hint="White may take over the first stone" bind:checked={swap} />
    {/if}
    <button class="primary">Start</button>
  </form>
</Modal>

<style>
  fieldset {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(7.5rem, 1fr));
    gap: 0.4rem;
  }
  fieldset label {
    display: flex;
    gap: 0.5rem;
    align-items: center;
    padding: 0.5rem 0.6rem;
    cursor: pointer;
    border: 1px solid var(--rule);
    border-radius: 0.55rem;
  }
  fieldset label:has(:checked) {
    background: var(--accent-soft);
    border-color: var(--accent);
  }
  p {
    min-height: 2.9em;
  }
</style>
