<script lang="ts">
  import type { Win } from '../generated/Win';
  import { WINS } from '../play/wording';
  import Modal from '../ui/Modal.svelte';
  import type { Room } from './room.svelte';

  const { room, onclose }: { room: Room; onclose: () => void } = $props();

  const game = $derived(room.backgammon?.game);
</script>

{#snippet choice(label: string, action: unknown, danger: boolean)}
  <button class={{ danger }} disabled={!room.can(action)} onclick={() => (room.act(action), onclose())}>{label}</button>
{/snippet}

<Modal title="Resign" {onclose}>
  <div class="stack">
    {#if game}
      <p class="faint">Your opponent may refuse an offer, and the game then goes on.</p>
      {#each Object.keys(WINS) as Win[] as win (win)}{@render choice(
          `Offer ${WINS[win]}`,
          { resign: win },
          false,
        )}{/each}
      {#if game.rules.length > 0}{@render choice('Concede the whole match', 'concede', true)}{/if}
    {:else}
      {@render choice('Resign the game', 'resign', true)}
    {/if}
    <button class="primary" onclick={onclose}>Play on</button>
  </div>
</Modal>
