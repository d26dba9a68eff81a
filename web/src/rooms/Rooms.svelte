<!-- `#/room` is the hall, `#/room/CODE` a seat and `#/room/watch/TOKEN` a spectator's place. -->
<script lang="ts">
  import { route } from '../router.svelte';
  import Hall from './Hall.svelte';
  import { loadProfile } from './profile.svelte';
  import { replicaReady } from './room.svelte';
  import Visit from './Visit.svelte';

  // Going in says what is wrong, should this fail.
  replicaReady().catch(() => {});
  const path = $derived(route.rest.startsWith('watch/') ? route.rest : route.rest.toUpperCase());
</script>

{#await loadProfile() then}
  {#if path}
    {#key path}<Visit {path} />{/key}
  {:else}
    <Hall />
  {/if}
{/await}
