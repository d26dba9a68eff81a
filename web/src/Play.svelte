<!-- A match: the board, and the panels beside it. -->
<script lang="ts">
  import Board from './board/Board.svelte';
  import { BOT, type Match, PERSON } from './match.svelte';
  import Announcement from './panels/Announcement.svelte';
  import Controls from './panels/Controls.svelte';
  import HintPanel from './panels/HintPanel.svelte';
  import MoveList from './panels/MoveList.svelte';
  import PlayerBar from './panels/PlayerBar.svelte';
  import Resign from './panels/Resign.svelte';

  const { match, onnew }: { match: Match; onnew: () => void } = $props();

  let resigning = $state(false);
  let pointedAt = $derived(match.hint ? 0 : -1);
  const game = $derived(match.view.game);
  const arrows = $derived(
    match.hint && 'moves' in match.hint && !match.view.can_undo ? match.hint.moves[pointedAt]?.steps : [],
  );

  function download(format: 'mat' | 'tavola'): void {
    const link = document.createElement('a');
    link.href = URL.createObjectURL(new Blob([match.record(format)], { type: 'application/octet-stream' }));
    link.download = `match-against-${match.names[BOT]}.${format}`;
    link.click();
    URL.revokeObjectURL(link.href);
  }
</script>

<main>
  <div>
    <PlayerBar {game} seat={BOT} name={match.names[BOT]} />
    <div class="table">
      <Board {game} arrows={arrows ?? []} onmove={(steps) => match.command({ steps })} />
      <Announcement {match} {onnew} />
    </div>
    <PlayerBar {game} seat={PERSON} name={match.names[PERSON]} />
  </div>
  <aside>
    {#if match.failure}
      <p class="card" role="alert">
        The engine failed: {match.failure}. <button onclick={() => match.retry()}>Try again</button>
      </p>
    {/if}
    {#if match.unstored}
      <p class="card" role="alert">The browser will not store this match. Save it before you leave.</p>
    {/if}
    <Controls {match} />
    {#if match.hint}
      <HintPanel
        hint={match.hint}
        answering={game.offer !== null}
        onpoint={(index) => (pointedAt = index)}
        onplay={(steps) => match.enter(steps)}
      />
    {/if}
    <MoveList events={match.view.events} />
    <div class="row">
      <button disabled={!match.personDecides} onclick={() => (resigning = true)}>Resign</button>
      <button title="For any backgammon program" onclick={() => download('mat')}>Save .mat</button>
      <button title="With thinking times and the seed of the dice" onclick={() => download('tavola')}>
        Save .tavola
      </button>
    </div>
  </aside>
</main>
{#if resigning}<Resign {match} onclose={() => (resigning = false)} />{/if}

<style>
  main {
    display: grid;
    gap: 0.2rem 1.5rem;
    padding: 0 0.4rem 1rem;
  }
  .table {
    position: relative;
  }
  aside {
    display: flex;
    flex-direction: column;
    gap: 0.6rem;
  }
  .row button {
    flex: 1;
    padding: 0 0.4rem;
    font-size: 0.9rem;
    white-space: nowrap;
  }
  [role='alert'] {
    margin: 0;
    color: var(--alarm);
  }
  @media (orientation: landscape) and (width >= 640px) {
    main {
      /* The board is as large as the window's height allows. */
      grid-template-columns: minmax(20rem, calc((100dvh - 9rem) * 1.33)) 20.5rem;
      justify-content: center;
      padding: 0 1rem;
    }
    aside {
      padding: 2.4rem 0;
    }
  }
</style>
