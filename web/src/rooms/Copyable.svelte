<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import { copy } from '../ui/clipboard';

  const { label, text, oncopy }: { label: string; text: string; oncopy?: () => void } = $props();

  const id = $props.id();

  async function press(): Promise<void> {
    if (await copy(text, 'Copied.')) oncopy?.();
  }
</script>

<div class="field">
  <label for={id}>{label}</label>
  <div>
    <input {id} readonly value={text} onfocus={(event) => event.currentTarget.select()} {oncopy} />
    <button type="button" title="Copy: {label}" onclick={press}>
      <Copy size={17} />Copy
    </button>
  </div>
</div>

<style>
  .field div {
    display: flex;
    gap: 0.4rem;
    min-width: 0;
    font-size: 0.95rem;
  }
  input {
    flex: 1 1 0;
    width: 0;
    text-overflow: ellipsis;
  }
</style>
