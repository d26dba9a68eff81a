<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Copy from '@lucide/svelte/icons/copy';
  import { announce } from '../ui/toasts.svelte';

  const { label, text, oncopy }: { label: string; text: string; oncopy?: () => void } = $props();

  const id = $props.id();
  let input: HTMLInputElement;
  let isCopied = $state(false);

  /** On a local network the page is plain http, which has no `navigator.clipboard`. */
  function copy(): void {
    input.select();
    isCopied = document.execCommand('copy');
    if (isCopied) announce('Copied');
    setTimeout(() => (isCopied = false), 2000);
  }
</script>

<div class="field">
  <label for={id}>{label}</label>
  <div>
    <input bind:this={input} {id} readonly value={text} onfocus={() => input.select()} {oncopy} />
    <button type="button" title="Copy: {label}" onclick={copy}>
      {#if isCopied}<Check size={17} />{:else}<Copy size={17} />{/if}Copy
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
