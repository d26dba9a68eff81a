<script lang="ts">
  import { players } from '../players.svelte';

  let { chosen = $bindable() }: { chosen: string[] } = $props();

  function toggle(name: string): void {
    chosen = chosen.includes(name) ? chosen.filter((other) => other !== name) : [...chosen, name];
  }
</script>

<div class="row">
  <b>{chosen.filter((name) => players.find(name)).length} entrants</b>
  <button type="button" class="small" onclick={() => (chosen = players.all.map(({ name }) => name))}>All</button>
  <button type="button" class="small" onclick={() => (chosen = [])}>None</button>
</div>
{#each players.groups() as group (group.title)}
  <fieldset>
    <legend class="faint small">{group.title}</legend>
    {#each group.players as { name, label, summary } (name)}
      <label title={summary}>
        <input type="checkbox" checked={chosen.includes(name)} onchange={() => toggle(name)} /><span>{label}</span>
      </label>
    {/each}
  </fieldset>
{/each}

<style>
  b {
    flex: 1;
  }
  fieldset {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(7.2rem, 1fr));
    gap: 0 0.4rem;
  }
  legend {
    padding: 0;
  }
  label {
    display: flex;
    gap: 0.4rem;
    align-items: center;
    min-height: 1.7rem;
    font-size: 0.9rem;
  }
  span {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
