<script lang="ts">
  import type { Match } from '../match.svelte';
  import { status } from '../wording';

  const { match }: { match: Match } = $props();

  const canAsk = $derived(match.personDecides && !match.dancing && match.view.game.offer?.kind !== 'resignation');
</script>

<section class="card" aria-label="Your move">
  <p role="status">{status(match)}</p>
  <div>
    {#if match.view.game.dice.length > 0}
      <button disabled={!match.view.can_undo} onclick={() => match.command('undo')}>Undo</button>
    {:else}
      <button disabled={!match.can('double')} onclick={() => match.command({ act: 'double' })}>Double</button>
    {/if}
    <button disabled={!canAsk} onclick={() => match.askForHint()}>Hint</button>
    {#if match.can('roll')}
      <button class="primary" onclick={() => match.command({ act: 'roll' })}>Roll</button>
    {:else}
      <button
        class="primary"
        disabled={!match.view.can_confirm || match.dancing}
        onclick={() => match.command('confirm')}
      >
        Confirm
      </button>
    {/if}
  </div>
</section>

<style>
  p {
    margin: 0 0 0.7rem;
    font-weight: 600;
  }
  div {
    display: grid;
    grid-template-columns: 1fr 1fr 1.3fr;
    gap: 0.5rem;
  }
  button {
    padding: 0;
  }
</style>
