<script lang="ts">
  import { readyLevels } from '../engine/bots';
  import { attempt, messageOf } from '../ui/toasts.svelte';
  import { catchUp, current } from './current.svelte';
  import NewMatch from './NewMatch.svelte';
  import Table from './Table.svelte';

  void readyLevels().catch(() => {});
  const openRecord = () => attempt(async () => (await import('./open')).chooseRecord());
</script>

<svelte:window onfocus={catchUp} />

{#await catchUp() then}
  {#if current.match}
    {#key current.match}<Table match={current.match} />{/key}
  {:else}
    <div class="page stack">
      <section class="card stack">
        <h2>New match</h2>
        <NewMatch />
      </section>
      <button class="quiet" onclick={openRecord}>Open a record…</button>
    </div>
  {/if}
{:catch error}
  <p class="empty" role="alert">
    Tavola could not start. It needs a browser with WebAssembly SIMD. ({messageOf(error)})
  </p>
{/await}

<style>
  div {
    max-width: 32rem;
  }
</style>
