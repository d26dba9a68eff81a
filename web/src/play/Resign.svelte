<script lang="ts">
  import type { Action } from '../generated/Action';
  import type { Win } from '../generated/Win';
  import Modal from '../ui/Modal.svelte';
  import type { Match } from './match.svelte';
  import { WINS } from './wording';

  const { match, onclose }: { match: Match; onclose: () => void } = $props();

  function act(action: Action): void {
    if (match.person) match.act(match.person, action);
    onclose();
  }
</script>

<Modal title="Resign" {onclose}>
  <div class="stack">
    <p class="faint">Your opponent may refuse an offer, and the game then goes on.</p>
    {#each Object.keys(WINS) as Win[] as win (win)}
      <button disabled={!match.can({ resign: win })} onclick={() => act({ resign: win })}>Offer {WINS[win]}</button>
    {/each}
    {#if match.view.game.rules.length > 0}
      <button class="danger" disabled={!match.can('concede')} onclick={() => act('concede')}>
        Concede the whole match
      </button>
    {/if}
    <button class="primary" onclick={onclose}>Play on</button>
  </div>
</Modal>
