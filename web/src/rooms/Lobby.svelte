<!-- A room before its first game. -->
<script lang="ts">
  import { SEATS, other } from '../table';
  import Chat from './Chat.svelte';
  import Invitation from './Invitation.svelte';
  import Leave from './Leave.svelte';
  import OptionFields from './OptionFields.svelte';
  import Presence from './Presence.svelte';
  import type { Room } from './room.svelte';
  import { gameTitle, sideName, terms } from './wording';

  const { room }: { room: Room } = $props();

  const { options, role, names, seat, has_left, ready } = $derived(room.view);
  const isFull = $derived(names.first !== null && names.second !== null);
  let isLeaving = $state(false);
  scrollTo(0, 0);

  const status = $derived.by(() => {
    if (!room.isConnected) return 'No connection. Trying again…';
    if (has_left.first || has_left.second) return 'The host has closed the room.';
    if (!isFull) return role ? 'Send your friend the link or the code.' : 'Waiting for a second player.';
    if (role !== 'host') return 'Waiting for the host to start.';
    return ready[seat] === null ? `${names[other(seat)]} is here.` : `Waiting for ${names[other(seat)]}…`;
  });
</script>

<div class="page">
  <div class="stack">
    <section class="card stack" aria-label="Lobby">
      <div>
        <h2>{gameTitle(options.game)}</h2>
        <p class="faint">{terms(options)}</p>
      </div>
      <ul>
        {#each SEATS as side (side)}
          <li>
            <span class="faint small">{sideName(options.game, side)}</span>
            {#if names[side] === null}
              <span class="faint">Free seat</span>
            {:else}
              <span class="who"><b>{names[side]}</b><Presence {room} seat={side} /></span>
            {/if}
          </li>
        {/each}
      </ul>
      <p role="status">{status}</p>
      <div class="row">
        <button onclick={() => (isLeaving = true)}>Leave</button>
        {#if role === 'host'}
          <button class="primary" disabled={!isFull || ready[seat] !== null} onclick={() => room.ready()}>Start</button>
        {/if}
      </div>
    </section>
    <section class="card" aria-label="Invitation"><Invitation {room} /></section>
  </div>
  <div class="stack">
    {#if role === 'host'}
      <section class="card stack" aria-label="Options">
        <OptionFields {options} onchange={(options) => room.ask({ type: 'change', options })} />
      </section>
    {/if}
    <Chat {room} />
  </div>
</div>

{#if isLeaving}<Leave {room} onclose={() => (isLeaving = false)} />{/if}

<style>
  .page {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 21rem), 1fr));
    gap: 0.75rem;
    max-width: 60rem;
  }
  ul {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.5rem;
    padding: 0;
    margin: 0;
  }
  li {
    display: grid;
    min-width: 0;
    padding: 0.5rem 0.7rem;
    background: var(--raised);
    border-radius: 0.55rem;
  }
  .who {
    display: flex;
    gap: 0.5rem;
    align-items: center;
    justify-content: space-between;
    overflow-wrap: anywhere;
  }
  button {
    min-height: 2.9rem;
  }
  .primary {
    flex: 1;
  }
</style>
