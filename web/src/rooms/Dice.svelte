<!-- What this game's dice come from, and whether they did. -->
<script lang="ts">
  import Modal from '../ui/Modal.svelte';
  import type { Room } from './room.svelte';
  import { verdict } from './wording';

  const { room, onclose }: { room: Room; onclose: () => void } = $props();
  const { deal } = $derived(room.view);
</script>

<Modal title="The dice" {onclose}>
  <div class="stack">
    <p><b>{verdict(deal)}</b></p>
    <p class="faint">
      The server committed to a secret before this game, and each player then added random text. The three together fix
      every roll, so nobody could choose the dice.
    </p>
    <p class="field">The secret’s SHA-256 <code>{deal.commitment}</code></p>
    <p class="field">The host added <code>{deal.entropies[0]}</code></p>
    <p class="field">The guest added <code>{deal.entropies[1]}</code></p>
    {#if deal.secret}<p class="field">The secret <code>{deal.secret}</code></p>{/if}
  </div>
</Modal>
