<script lang="ts">
  import { jobs } from '../engine/jobs.svelte';
  import { route } from '../router.svelte';
  import Tabs from '../ui/Tabs.svelte';
  import Blondie from './Blondie.svelte';
  import Contest from './Contest.svelte';
  import Evolve from './Evolve.svelte';
  import './lab.css';
  import Players from './Players.svelte';
  import { forms } from './forms.svelte';
  import Samuel from './Samuel.svelte';
  import Train from './Train.svelte';

  const TABS = ['Players', 'Train', 'Evolve', 'Compete', 'Tournament', 'Samuel', 'Blondie'].map((label) => ({
    label,
    path: `lab/${label.toLowerCase()}`,
  }));
  const [part, ...rest] = $derived((route.rest || 'players').split('/'));
  /** The player that the screen is about. */
  const name = $derived(rest.join('/'));
</script>

<div class="page stack">
  <Tabs label="Lab" tabs={TABS} current="lab/{part}" />
  {#await Promise.all([jobs.loaded, forms.loaded])}
    <p class="empty">Loading the lab…</p>
  {:then}
    {#if part === 'train'}
      <Train />
    {:else if part === 'evolve'}
      <Evolve />
    {:else if part === 'samuel'}
      <Samuel />
    {:else if part === 'blondie'}
      <Blondie />
    {:else if part === 'compete' || part === 'tournament'}
      {#key part}<Contest kind={part} />{/key}
    {:else}
      <Players {name} />
    {/if}
  {:catch error}
    <p class="empty" role="alert">
      The lab could not be loaded ({error.message}). <button onclick={() => location.reload()}>Reload</button>
    </p>
  {/await}
</div>
