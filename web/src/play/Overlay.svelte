<!-- Over the board: an offer to answer, or the game's result. -->
<script lang="ts">
  import { capitalised } from '../ui/format';
  import { isShortcut } from '../ui/keys';
  import { attempt } from '../ui/toasts.svelte';
  import type { Coach } from './coach.svelte';
  import { begin } from './current.svelte';
  import type { Match } from './match.svelte';
  import { duplicated, newSitting, opening } from './sitting';
  import { offerText, resultReason, resultText } from './wording';

  const { match, coach }: { match: Match; coach: Coach } = $props();

  const ANSWERS = ['take', 'beaver', 'pass', 'accept', 'refuse'] as const;
  const game = $derived(match.view.game);
  const over = $derived(game.result && !match.sitting.cursor);
  const answers = $derived(coach.warning ? [] : ANSWERS.filter((answer) => match.can(answer)));

  function goOn(): void {
    const { seats, realDice, paused } = match.sitting;
    if (game.match_winner) return void begin(newSitting(seats, opening(game.rules), { realDice }));
    if (paused) match.rearrange({ paused: false });
    match.nextGame();
  }

  /** Each answer has its first letter. Space is not among them, so that a hasty roll answers nothing. */
  function press(event: KeyboardEvent): void {
    if (!isShortcut(event) || event.repeat) return;
    const answer = answers.find((word) => word[0] === event.key.toLowerCase());
    if (answer) void coach.submit(answer);
    else if (over && event.key.toLowerCase() === 'n') goOn();
  }
</script>

<svelte:window onkeydown={press} />

{#if game.result && over}
  <section class="card" aria-label="Result">
    <h2>{resultText(match, game.result)}</h2>
    <p class="faint">{resultReason(game.result, game.cube.value)}</p>
    <div class="row">
      <button onclick={() => attempt(async () => (await import('./records')).review(match))}>Review</button>
      <button
        title="Play this game again, each side with the other’s dice"
        onclick={() => match.addLine(duplicated(match.line, match.game, match.gameNumber))}
      >
        Duplicate
      </button>
      <button class="primary" title="Go on (N)" onclick={goOn}>{game.match_winner ? 'Rematch' : 'Next game'}</button>
    </div>
  </section>
{:else if game.offer && answers.length > 0}
  <section class="card" aria-label="Offer">
    <h2>{offerText(match, game.offer)}</h2>
    <div class="row">
      {#each answers as answer (answer)}
        {const label = $derived(capitalised(answer))}
        <button title="{label} ({label[0]})" disabled={coach.thinking} onclick={() => coach.submit(answer)}>
          {label}
        </button>
      {/each}
    </div>
  </section>
{/if}

<style>
  section {
    position: absolute;
    top: 50%;
    left: 50%;
    display: grid;
    gap: 0.5rem;
    width: max-content;
    max-width: min(88%, 26rem);
    padding: clamp(0.6rem, 2vw, 1.2rem) clamp(0.7rem, 2.5vw, 1.6rem);
    text-align: center;
    text-wrap: balance;
    box-shadow: 0 8px 32px #000a;
    translate: -50% -50%;
  }
  h2 {
    font-size: clamp(1.05rem, 2.5vw, 1.35rem);
    overflow-wrap: anywhere;
  }
  .row {
    justify-content: center;
  }
  button {
    min-width: 4.8rem;
    padding: 0 0.6rem;
  }
</style>
