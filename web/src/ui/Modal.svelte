<!-- A dialog that is open for as long as it is mounted. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Snippet } from 'svelte';
  import IconButton from './IconButton.svelte';

  interface Props {
    title: string;
    onclose: () => void;
    wide?: boolean;
    children: Snippet;
  }
  const { title, onclose, wide = false, children }: Props = $props();
  let dialog: HTMLDialogElement;
</script>

<dialog bind:this={dialog} {@attach (node) => node.showModal()} class={{ wide }} aria-label={title} {onclose}>
  <h2>{title}</h2>
  {@render children()}
  <div><IconButton icon={X} label="Close" onclick={() => dialog.close()} /></div>
</dialog>

<style>
  dialog {
    width: min(29rem, 100vw - 1rem);
    max-width: none;
    padding: 1.1rem 1.25rem 1.25rem;
    box-shadow: var(--shadow);
  }
  .wide {
    width: min(48rem, 100vw - 1rem);
  }
  dialog::backdrop {
    background: #0009;
  }
  h2 {
    margin: 0 2.2rem 0.9rem 0;
  }
  div {
    position: absolute;
    top: 0.7rem;
    right: 0.7rem;
  }
</style>
