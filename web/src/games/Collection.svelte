<!-- What there is to review: the game in play, a file to open, and the games of the last file. -->
<script lang="ts">
  import { values } from '../storage/store';
  import { attempt } from '../ui/toasts.svelte';
  import { review } from './desk.svelte';
  import type { Kit } from './kits';
  import { type Collection, collectionKey, openGame } from './open';
  import { type Kept, keyOf } from './sitting.svelte';

  const { kit }: { kit: Kit } = $props();

  const MOST_SHOWN = 200;
  let sought = $state('');

  function matching({ games }: Collection) {
    const text = ({ names, event, date, number }: (typeof games)[number] & { number: number }): string =>
      [number + 1, names.first, names.second, event, date].join(' ').toLowerCase();
    return games
      .map((game, number) => ({ ...game, number }))
      .filter((game) => text(game).includes(sought.toLowerCase()));
  }

  const choose = async () => (await import('../review/dropping')).chooseAndOpen();
</script>

<div class="page narrow stack">
  <div class="empty card">
    <p>
      Drop a record anywhere ({kit.formats.map(({ ending }) => `.${ending}`).join(', ')}) to see each move’s loss and
      the turning points.
    </p>
    <div class="row">
      <button onclick={() => attempt(choose)}>Open a record…</button>
      {#await values.get<Kept>(keyOf(kit.name, 'play')) then kept}
        {#if kept}
          <button class="primary" onclick={() => attempt(() => review(kit.name, kept.record))}>Review my game</button>
        {/if}
      {/await}
    </div>
  </div>
  {#await values.get<Collection>(collectionKey(kit.name)) then file}
    {#if file}
      {const games = $derived(matching(file))}
      <section class="card stack" aria-label="Games of the file">
        <div class="spread">
          <h3>{file.name}: {file.games.length.toLocaleString()} games</h3>
          <input type="search" aria-label="Find a game" placeholder="Player, event or number" bind:value={sought} />
        </div>
        {#if file.warnings.length > 0}
          <details class="small">
            <summary>Warnings: {file.warnings.length}</summary>
            {#each file.warnings.slice(0, MOST_SHOWN) as warning, place (place)}<p>{warning}</p>{/each}
          </details>
        {/if}
        <div>
          {#each games.slice(0, MOST_SHOWN) as { number, names, event, date, moves, outcome } (number)}
            {const result = $derived(outcome && (outcome.winner ? `${kit.sides[outcome.winner]} wins` : 'Drawn'))}
            <button class="quiet game" onclick={() => attempt(() => openGame(kit.name, file.bytes, number))}>
              <b>{number + 1}. {names.first || kit.sides.first} – {names.second || kit.sides.second}</b>
              <span class="faint small">{[event, date, `${moves} moves`, result].filter(Boolean).join(' · ')}</span>
            </button>
          {/each}
        </div>
        {#if games.length > MOST_SHOWN}<p class="faint small">
            The first {MOST_SHOWN} are shown. Search for others.
          </p>{/if}
      </section>
    {/if}
  {/await}
</div>

<style>
  .empty {
    padding: 1.5rem 1rem;
  }
  .game {
    flex-wrap: wrap;
    gap: 0 1rem;
    justify-content: space-between;
    width: 100%;
    padding-block: 0.3rem;
    text-align: left;
  }
</style>
