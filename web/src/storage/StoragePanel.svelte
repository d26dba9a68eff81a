<script lang="ts">
  import { chooseFiles } from '../ui/files';
  import { attempt } from '../ui/toasts.svelte';
  import { backUp, restore } from './backup';

  const estimate = navigator.storage?.estimate().catch(() => undefined);

  async function choose(): Promise<void> {
    const [file] = await chooseFiles();
    if (file) await restore(file);
  }
</script>

<div class="stack">
  <p class="faint small">
    Your games, library, players and jobs live in this browser alone{#await estimate then used}{used?.usage
        ? ` (${(used.usage / 1e6).toFixed(1)} MB)`
        : ''}{/await}. Restoring adds what is missing, and replaces only your settings.
  </p>
  <div class="row">
    <button onclick={() => attempt(backUp)}>Back up everything</button>
    <button onclick={() => attempt(choose)}>Restore…</button>
  </div>
</div>
