<script lang="ts">
  import Modal from '../ui/Modal.svelte';
  import type { Match } from './match.svelte';
  import NewMatch from './NewMatch.svelte';

  const { match, onclose }: { match: Match; onclose: () => void } = $props();
</script>

<Modal title="New match" {onclose}>
  <NewMatch like={match} />
</Modal>
