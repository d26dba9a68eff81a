<!-- Over the board: an offer to answer, or the game's result. -->
<script lang="ts">
  import { isShortcut } from '../ui/keys';
  import { attempt } from '../ui/toasts.svelte';
  import type { Coach } from './coach.svelte';
  import { begin } from './current.svelte';
  import type { Match } from './match.svelte';
  import Notice from './Notice.svelte';
  import Offer from './Offer.svelte';
  import { duplicated, newSitting, opening } from './sitting';
  import { offerText, resultReason, resultText } from './wording';

  const { match, coach }: { match: Match; coach: Coach } = $props();

  const game = $derived(match.view.game);
  const over = $derived(game.result && !match.sitting.cursor);

  function goOn(): void {
    const { seats, realDice, paused } = match.sitting;
    if (game.match_winner) return void begin(newSitting(seats, opening(game.rules), { realDice }));
    if (paused) match.rearrange({ paused: false });
    match.nextGame();
  }

  function press(event: KeyboardEvent): void {
    if (over && event.key.toLowerCase() === 'n' && isShortcut(event) && !event.repeat) goOn();
  }
</script>

<svelte:window onkeydown={press} />

{#if game.result && over}
  <Notice label="Result" title={resultText(match, game.result)} detail={resultReason(game.result, game.cube.value)}>
    <button onclick={() => attempt(async () => (await import('./records')).review(match))}>Review</button>
    <button
      title="Play this game again, each side with the other’s dice"
      onclick={() => match.addLine(duplicated(match.line, match.game, match.gameNumber))}
    >
      Duplicate
    </button>
    <button class="primary" title="Go on (N)" onclick={goOn}>{game.match_winner ? 'Rematch' : 'Next game'}</button>
  </Notice>
{:else if game.offer && !coach.warning}
  <Offer
    text={offerText(match, game.offer)}
    can={(answer) => match.can(answer)}
    disabled={coach.thinking}
    onanswer={(answer) => coach.submit(answer)}
  />
{/if}
