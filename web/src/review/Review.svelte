<script lang="ts">
  import { route } from '../router.svelte';
  import Tabs from '../ui/Tabs.svelte';
  import Drill from './Drill.svelte';
  import Drills from './Drills.svelte';
  import { library } from './library.svelte';
  import Library from './Library.svelte';
  import Match from './Match.svelte';
  import Progress from './Progress.svelte';
  import './review.css';
  import SetPage from './SetPage.svelte';
  import { sets } from './sets.svelte';
  import Typing from './Typing.svelte';
  import TypingStart from './TypingStart.svelte';

  const TABS = [
    { path: 'review', label: 'Library' },
    { path: 'review/progress', label: 'Progress' },
    { path: 'review/drills', label: 'Drill' },
    { path: 'review/type', label: 'Type in a match' },
  ];
  const [part = '', id = ''] = $derived(route.rest.split('/'));
  const current = $derived(part === 'set' ? 'review/drills' : part ? `review/${part}` : 'review');
</script>

{#await Promise.all([library.loaded, sets.loaded]) then}
  {#key route.rest}
    {#if part === 'match'}
      <Match {id} />
    {:else if part === 'drill'}
      <Drill {id} />
    {:else if part === 'typing'}
      <Typing />
    {:else}
      <div class="page stack">
        <Tabs label="Review" tabs={TABS} {current} />
        {#if part === 'progress'}
          <Progress />
        {:else if part === 'drills'}
          <Drills />
        {:else if part === 'set'}
          <SetPage {id} />
        {:else if part === 'type'}
          <TypingStart />
        {:else}
          <Library />
        {/if}
      </div>
    {/if}
  {/key}
{/await}
