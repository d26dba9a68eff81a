<script lang="ts">
  import type { Component } from 'svelte';
  import type { HTMLButtonAttributes } from 'svelte/elements';

  const { icon: Icon, label, ...rest }: { icon: Component; label: string } & HTMLButtonAttributes = $props();
</script>

<button type="button" class="quiet" aria-label={label} title={label} {...rest}><Icon size={20} /></button>

<style>
  button {
    flex: none;
    width: 2.5rem;
    padding: 0;
  }
</style>
