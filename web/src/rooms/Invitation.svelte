<!-- The ways into a room, and who can use them. -->
<script lang="ts">
  import Globe from '@lucide/svelte/icons/globe';
  import { other } from '../table';
  import Copyable from './Copyable.svelte';
  import type { Room } from './room.svelte';

  const { room }: { room: Room } = $props();

  const { code, address, spectator_token, reach, role, names, seat } = $derived(room.view);
  const base = $derived(`${address ?? room.server}#/room/`);
  const link = $derived(base + code);
</script>

<div class="stack">
  {#if role && names[other(seat)] === null}
    <div class="ways">
      <div>
        <p class="faint small">Room code</p>
        <p class="code" data-code>{code}</p>
      </div>
      <div class="picture">
        {#await import('uqr') then { renderSVG }}
          <img
            alt="The link as a QR code"
            src="data:image/svg+xml,{encodeURIComponent(renderSVG(link, { border: 3 }))}"
          />
        {/await}
      </div>
    </div>
    <Copyable label="Link for your friend" text={link} />
  {/if}
  <Copyable label="Link for spectators" text="{base}watch/{spectator_token}" />
  <p class="reach small"><Globe size={18} />{reach}</p>
</div>

<style>
  .ways {
    display: flex;
    gap: 1rem;
    align-items: center;
    justify-content: space-between;
  }
  .code {
    font:
      700 clamp(2.2rem, 5vw, 3.2rem) / 1.1 ui-monospace,
      monospace;
    color: var(--accent);
    letter-spacing: 0.12em;
    user-select: all;
  }
  .picture,
  img {
    flex: none;
    width: 9rem;
    height: 9rem;
    border-radius: 0.5rem;
  }
  .reach {
    display: flex;
    gap: 0.6rem;
    padding: 0.6rem 0.7rem;
    background: var(--raised);
    border-radius: 0.55rem;
  }
</style>
