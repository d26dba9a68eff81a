<!-- A dialog that is open for as long as it is mounted. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { title, onclose, children }: { title: string; onclose: () => void; children: Snippet } = $props();
</script>

<dialog {@attach (dialog) => dialog.showModal()} aria-label={title} {onclose}>
  <h2>{title}</h2>
  {@render children()}
</dialog>
