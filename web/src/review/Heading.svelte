<!-- The top of the panel beside a board: the way back, a title, and its buttons. -->
<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import type { Snippet } from 'svelte';
  import { href } from '../router.svelte';

  const { title, back, children }: { title: string; back: { path: string; label: string }; children?: Snippet } =
    $props();
</script>

<div class="heading">
  <a class="button quiet" href={href(back.path)} aria-label={back.label} title={back.label}><ArrowLeft size={20} /></a>
  <h2>{title}</h2>
  {@render children?.()}
</div>

<style>
  div {
    display: flex;
    gap: 0.2rem;
    align-items: center;
  }
  a {
    flex: none;
    width: 2.5rem;
    padding: 0;
  }
  h2 {
    flex: 1;
    overflow: hidden;
    font-size: 1.1rem;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
