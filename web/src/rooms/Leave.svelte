<script lang="ts">
  import Confirm from '../ui/Confirm.svelte';
  import type { Room } from './room.svelte';

  const { room, onclose }: { room: Room; onclose: () => void } = $props();

  const text = $derived.by(() => {
    const { role, stage, options } = room.view;
    if (!role) return 'You can watch again by the same link.';
    if (stage === 'lobby') return role === 'host' ? 'The room closes with you.' : 'Your seat becomes free.';
    const loss = options.rated && stage !== 'over' ? ', and you lose the match' : '';
    return `You give up your seat for good${loss}. To keep it, just close the page.`;
  });
</script>

<Confirm title="Leave the room?" {text} action="Leave" refusal="Stay" run={() => room.leave()} {onclose} />
