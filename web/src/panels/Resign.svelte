<script lang="ts">
  import type { Action } from '../generated/Action';
  import type { Win } from '../generated/Win';
  import type { Match } from '../match.svelte';
  import { WINS } from '../wording';
  import Modal from './Modal.svelte';

  const { match, onclose }: { match: Match; onclose: () => void } = $props();

  function act(action: Action): void {
    match.command({ act: action });
    onclose();
  }
</script>

<Modal title="Resign" {onclose}>
  <p class="faint">Your opponent may refuse an offer, and the game then goes on.</p>
  <div>
    {#each Object.keys(WINS) as Win[] as win (win)}
      <button disabled={!match.can({ resign: win })} onclick={() => act({ resign: win })}>Offer {WINS[win]}</button>
    {/each}
    {#if match.view.game.rules.length > 0}
      <button class="grave" onclick={() => act('concede')}>Concede the whole match</button>
    {/if}
    <button class="primary" onclick={onclose}>Play on</button>
  </div>
</Modal>

<style>
  div {
    display: grid;
    gap: 0.5rem;
  }
  .grave {
    color: var(--alarm);
  }
</style>
