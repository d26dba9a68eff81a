<!-- One room, from its door to its table. -->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { href } from '../router.svelte';
  import { attempt, messageOf } from '../ui/toasts.svelte';
  import Entrance from './Entrance.svelte';
  import { OWN_SERVER } from './link';
  import Lobby from './Lobby.svelte';
  import { profile } from './profile.svelte';
  import { type Room, enter, returnTo } from './room.svelte';
  import Table from './Table.svelte';

  const props: { path: string } = $props();
  const path = untrack(() => props.path);
  const token = path.split('/')[1];

  let visit = $state.raw(returnTo(path, token === undefined ? undefined : { server: OWN_SERVER, token }));
  onDestroy(() => void visit.then((room) => room?.close(), String));

  /** A link leads to its own server's page. */
  async function join(): Promise<void> {
    await enter(OWN_SERVER, { type: 'join', code: path, name: profile.name, key: profile.key });
    visit = returnTo(path);
  }
</script>

{#snippet shut(reason: string, room?: Room)}
  <div class="empty">
    <p role="alert">{reason}</p>
    <a class="button" href={href('room')}>Your rooms</a>
    {#if room && token === undefined}
      <button onclick={() => attempt(async () => (await import('./records')).saveAll(room))}>
        Save its finished games
      </button>
    {/if}
  </div>
{/snippet}

{#await visit then room}
  {#if !room}
    <div class="page">
      <section class="card stack">
        <h2>You are invited to room {path}</h2>
        <Entrance action="Join" run={join} asksName />
        <a class="small" href={href('room')}>Other rooms, and your ladder key</a>
      </section>
    </div>
  {:else if room.refusal}
    {@render shut(room.refusal, room)}
  {:else if !room.isEntered}
    <p class="empty" role="status">{room.trouble ? `${room.trouble} Trying again…` : 'Connecting…'}</p>
  {:else if room.view.table}
    <Table {room} />
  {:else}
    <Lobby {room} />
  {/if}
{:catch error}
  {@render shut(`The room could not be opened (${messageOf(error)}).`)}
{/await}

<style>
  .page {
    max-width: 28rem;
    padding-top: 8vh;
  }
</style>
