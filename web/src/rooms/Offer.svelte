<!-- Over the backgammon board, away from Roll: a double or a resignation to answer. -->
<script lang="ts">
  import { capitalised } from '../ui/format';
  import { isShortcut } from '../ui/keys';
  import type { Room } from './room.svelte';
  import { offerText } from './wording';

  const { room }: { room: Room } = $props();

  const ANSWERS = ['take', 'beaver', 'pass', 'accept', 'refuse'];
  const offer = $derived(room.backgammon?.game.offer);
  const answers = $derived(ANSWERS.filter((answer) => room.can(answer)));

  function press(event: KeyboardEvent): void {
    const answer = answers.find((word) => word[0] === event.key.toLowerCase());
    if (answer && isShortcut(event) && !event.repeat) room.act(answer);
  }
</script>

<svelte:window onkeydown={press} />

{#if offer && answers.length > 0}
  <section class="card" aria-label="Offer">
    <h2>{offerText(room, offer)}</h2>
    <div class="row">
      {#each answers as answer (answer)}
        {const label = $derived(capitalised(answer))}
        <button title="{label} ({label[0]})" onclick={() => room.act(answer)}>{label}</button>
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
    gap: 0.6rem;
    justify-items: center;
    width: max-content;
    max-width: 88%;
    text-align: center;
    overflow-wrap: anywhere;
    box-shadow: 0 8px 32px #000a;
    translate: -50% -50%;
  }
  button {
    min-width: 4.8rem;
  }
</style>
