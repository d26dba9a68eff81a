<!-- Over the board: an offer to answer, or the game's result. -->
<script lang="ts">
  import { BOT, type Match, PERSON } from '../match.svelte';
  import { capitalised, offerText, points, resultReason } from '../wording';

  const { match, onnew }: { match: Match; onnew: () => void } = $props();

  const ANSWERS = ['take', 'beaver', 'pass', 'accept', 'refuse'] as const;
  const game = $derived(match.view.game);
  const opponent = $derived(capitalised(match.names[BOT]));
</script>

{#if game.result}
  {const wins = $derived(game.result.winner === PERSON ? 'You win' : `${opponent} wins`)}
  <section class="card" aria-label="Result">
    <h2>{wins} {game.match_winner && game.rules.length > 0 ? 'the match' : points(game.result.points)}</h2>
    <p>{resultReason(game.result, game.cube.value)}</p>
    {#if game.match_winner}
      <button class="primary" onclick={onnew}>Play again</button>
    {:else}
      <button class="primary" onclick={() => match.nextGame()}>Next game</button>
    {/if}
  </section>
{:else if game.offer?.by === BOT}
  <section class="card" aria-label="Offer">
    <h2>{offerText(game.offer, opponent)}</h2>
    <div class="row">
      {#each ANSWERS.filter((answer) => match.can(answer)) as answer (answer)}
        <button onclick={() => match.command({ act: answer })}>{capitalised(answer)}</button>
      {/each}
    </div>
  </section>
{/if}

<style>
  section {
    position: absolute;
    top: 50%;
    left: 50%;
    width: max-content;
    max-width: 80%;
    padding: 0.6rem 1.1rem 0.8rem;
    text-align: center;
    box-shadow: 0 6px 24px #0008;
    translate: -50% -50%;
  }
  h2 {
    margin-bottom: 0.35rem;
    font-size: 1.05rem;
  }
  p {
    margin: 0 0 0.6rem;
  }
  .row {
    justify-content: center;
  }
</style>
