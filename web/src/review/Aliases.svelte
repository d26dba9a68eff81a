<!-- Which of the library's names are the user's. -->
<script lang="ts">
  import { library } from './library.svelte';

  const others = $derived(library.names.filter((name) => !library.aliases.includes(name)));

  function add(menu: HTMLSelectElement): void {
    library.aliases = [...library.aliases, menu.value];
    menu.value = '';
  }
</script>

{#if library.names.length > 0}
  <div class="row small">
    <span class="faint">You play as</span>
    {#each library.aliases as name (name)}
      <button
        class="small"
        title="This is not me"
        onclick={() => (library.aliases = library.aliases.filter((other) => other !== name))}
      >
        {name} <span aria-hidden="true">×</span>
      </button>
    {/each}
    {#if others.length > 0}
      <select aria-label="Add a name of yours" onchange={(event) => add(event.currentTarget)}>
        <option value="">Add a name…</option>
        {#each others as name (name)}<option value={name}>{name}</option>{/each}
      </select>
    {/if}
  </div>
{/if}

<style>
  select {
    width: 9.5rem;
    min-height: 2rem;
  }
</style>
