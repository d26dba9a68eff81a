<script lang="ts">
  import { KITS, kitNamed, sizeText } from '../games/kits';
  import type { RoomOptions } from '../generated/RoomOptions';
  import type { Size } from '../generated/Size';
  import Segmented from '../ui/Segmented.svelte';
  import Toggle from '../ui/Toggle.svelte';
  import { gameTitle, sideName } from './wording';

  interface Props {
    options: RoomOptions;
    onchange: (options: RoomOptions) => void;
    /** Once it is made, a room stays rated or friendly. */
    isNew?: boolean;
  }
  const { options, onchange, isNew = false }: Props = $props();

  const GAMES = ['backgammon', ...KITS.map(({ name }) => name)];
  const LENGTHS = Array.from({ length: 25 }, (_, index) => index + 1);
  const MINUTES = [1, 2, 3, 5, 10, 15, 20, 30, 45, 60, 120];
  const INCREMENTS = [0, 1, 2, 3, 5, 10, 12, 15, 30, 60];
  const KINDS = [
    { value: false, label: 'Friendly' },
    { value: true, label: 'Rated' },
  ];

  const { game, clock } = $derived(options);
  const kit = $derived(kitNamed(game));
  const sides = $derived([
    { value: true, label: `I play ${sideName(game, 'first')}` },
    { value: false, label: `I play ${sideName(game, 'second')}` },
  ]);

  const set = (change: Partial<RoomOptions>) => onchange({ ...options, ...change });
  const written = (size?: Size) => size && sizeText(size);
  const setSize = (text?: string) => set({ size: kit?.sizes.find((size) => written(size) === text) });
  const setTime = (seconds: number) => set({ clock: seconds ? { seconds, increment: clock?.increment ?? 5 } : null });
  /** Money play cannot be rated. */
  const setRated = (rated: boolean) => set({ rated, length: options.length || (rated ? 5 : 0) });
</script>

{#snippet toggle(option: 'cube' | 'jacoby' | 'beavers' | 'swap', label: string, hint?: string)}
  <Toggle {label} {hint} bind:checked={() => options[option], (checked) => set({ [option]: checked })} />
{/snippet}

<div class="games" role="group" aria-label="Game">
  {#each GAMES as name (name)}
    <button type="button" aria-pressed={name === game} onclick={() => set({ game: name, size: null })}>
      {gameTitle(name)}
    </button>
  {/each}
</div>
<div class="fields">
  {#if !kit}
    <label class="field">
      Length
      <select bind:value={() => options.length, (length) => set({ length })}>
        {#if !options.rated}<option value={0}>Money play</option>{/if}
        {#each LENGTHS as length (length)}<option value={length}>Match to {length}</option>{/each}
      </select>
    </label>
  {:else if kit.sizes.length > 1}
    <label class="field">
      Board
      <select bind:value={() => written(options.size ?? kit.sizes[0]), setSize}>
        {#each kit.sizes.toSorted((a, b) => a.rows - b.rows || a.columns - b.columns).map(written) as size (size)}
          <option value={size}>{size}</option>
        {/each}
      </select>
    </label>
  {/if}
  <label class="field">
    Clock
    <select bind:value={() => clock?.seconds ?? 0, setTime}>
      <option value={0}>None</option>
      {#each MINUTES as minutes (minutes)}<option value={60 * minutes}>{minutes} min each</option>{/each}
    </select>
  </label>
  {#if clock}
    <label class="field">
      Added each move
      <select bind:value={() => clock.increment, (increment) => set({ clock: { ...clock, increment } })}>
        {#each INCREMENTS as seconds (seconds)}<option value={seconds}>{seconds} s</option>{/each}
      </select>
    </label>
  {/if}
</div>
{#if !kit}
  {@render toggle('cube', 'Doubling cube')}
  {#if options.length === 0 && options.cube}
    {@render toggle('jacoby', 'Jacoby rule', 'Gammons count only once the cube is turned')}
    {@render toggle('beavers', 'Beavers', 'Redouble at once, and keep the cube')}
  {/if}
{:else if game === 'hex'}
  {@render toggle('swap', 'Swap rule', 'The second player may take over the first move')}
{/if}
<Segmented label="Side" options={sides} bind:value={() => options.host_first, (host_first) => set({ host_first })} />
{#if isNew}
  <Segmented label="Kind of room" options={KINDS} bind:value={() => options.rated, setRated} />
  <p class="faint small">
    {options.rated
      ? 'It counts for the ladder. There are no hints or take-backs, and whoever walks out loses.'
      : 'Hints and time travel are allowed, and nothing counts for the ladder.'}
  </p>
{/if}

<style>
  .games {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: 0.4rem;
  }
  button {
    min-height: 2.9rem;
    padding: 0 0.3rem;
    font-size: 0.92rem;
  }
  [aria-pressed='true'] {
    color: var(--accent);
    background: var(--accent-soft);
    border-color: var(--accent);
  }
  .fields {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(9rem, 1fr));
    gap: 0.5rem;
  }
  @media (width < 420px) {
    .games {
      grid-template-columns: 1fr 1fr;
    }
  }
</style>
