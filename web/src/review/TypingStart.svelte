<script lang="ts">
  import { href } from '../router.svelte';
  import { newId } from '../storage/store';
  import { today } from '../ui/time';
  import Toggle from '../ui/Toggle.svelte';
  import { typing } from './typing.svelte';
  import { counted } from './words';

  const names = $state({ first: '', second: '' });
  const rules = $state({ length: 7, cube_limit: 1024, crawford: true, jacoby: false, beavers: false });
  let date = $state(today());

  function begin(event: Event): void {
    event.preventDefault();
    const named = { first: names.first.trim() || 'White', second: names.second.trim() || 'Red' };
    void typing.open({ id: newId(), names: named, rules: { ...rules }, date, entries: [] });
  }
</script>

{#if typing.draft}
  {const { names: both, entries } = $derived(typing.draft)}
  <p class="card spread">
    <span>
      <b>{both.first} – {both.second}</b> <span class="faint">· {counted(entries.length, 'move')} so far</span>
    </span>
    <a class="button primary" href={href('review/typing')}>Go on typing</a>
  </p>
{/if}
<form class="card stack" onsubmit={begin}>
  <h2>A match played over the board</h2>
  <p class="faint">
    Type the two dice, then pick the play from a ranked list. Most often it is the first, and you just type the next
    roll. Any entry can be corrected later.
  </p>
  <div class="fields">
    <label class="field">White <input maxlength="60" bind:value={names.first} /></label>
    <label class="field">Red <input maxlength="60" bind:value={names.second} /></label>
    <label class="field">
      Points, or 0 for money <input type="number" required min="0" max="25" bind:value={rules.length} />
    </label>
    <label class="field">Date <input type="date" bind:value={date} /></label>
  </div>
  {#if rules.length === 0}
    <Toggle label="Jacoby rule" bind:checked={rules.jacoby} />
    <Toggle label="Beavers" bind:checked={rules.beavers} />
  {:else}
    <Toggle label="Crawford rule" bind:checked={rules.crawford} />
  {/if}
  <button class={{ primary: !typing.draft }}>Start typing</button>
</form>

<style>
  .card {
    width: min(100%, 36rem);
    margin-inline: auto;
  }
  .fields {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.75rem;
  }
</style>
