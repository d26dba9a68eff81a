<script lang="ts">
  import type { Event } from '../generated/Event';

  const { events }: { events: Event[] } = $props();

  let list: HTMLElement;
  $effect(() => {
    if (events.length > 0) list.scrollTop = list.scrollHeight;
  });
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (a scrolling region must be reachable by keyboard) -->
<div bind:this={list} class="card" role="log" aria-label="Moves" tabindex="0">
  {#each events as { place, seat, text } (place)}
    <p class={seat}>{text}</p>
  {:else}
    <span class="faint">Drag a checker, or click it and then its destination.</span>
  {/each}
</div>

<style>
  div {
    flex: 1 1 0;
    min-height: 7rem;
    overflow-y: auto;
    font-size: 0.92rem;
    font-variant-numeric: tabular-nums;
  }
  p {
    margin: 0.2rem 0;
  }
  p::before {
    display: inline-block;
    width: 0.7rem;
    height: 0.7rem;
    margin-right: 0.55rem;
    content: '' / 'White';
    background: var(--white);
    border: 1px solid #0007;
    border-radius: 50%;
  }
  .second::before {
    content: '' / 'Red';
    background: var(--red);
  }
</style>
