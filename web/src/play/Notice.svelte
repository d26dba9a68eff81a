<!-- A card over the middle of the board, with a row of buttons. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { label, title, detail, children }: { label: string; title: string; detail?: string; children: Snippet } =
    $props();
</script>

<section class="card" aria-label={label}>
  <h2>{title}</h2>
  {#if detail}<p class="faint">{detail}</p>{/if}
  <div class="row">{@render children()}</div>
</section>

<style>
  section {
    position: absolute;
    top: 50%;
    left: 50%;
    display: grid;
    gap: 0.5rem;
    width: max-content;
    max-width: min(88%, 26rem);
    padding: clamp(0.6rem, 2vw, 1.2rem) clamp(0.7rem, 2.5vw, 1.6rem);
    text-align: center;
    text-wrap: balance;
    box-shadow: 0 8px 32px #000a;
    translate: -50% -50%;
  }
  h2 {
    font-size: clamp(1.05rem, 2.5vw, 1.35rem);
    overflow-wrap: anywhere;
  }
  .row {
    justify-content: center;
  }
  .row :global(button) {
    min-width: 4.8rem;
    padding: 0 0.6rem;
  }
</style>
