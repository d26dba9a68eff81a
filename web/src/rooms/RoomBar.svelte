<!-- What can be done to the match or the room as a whole. -->
<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import Eye from '@lucide/svelte/icons/eye';
  import Flag from '@lucide/svelte/icons/flag';
  import Handshake from '@lucide/svelte/icons/handshake';
  import Shield from '@lucide/svelte/icons/shield-check';
  import { kitNamed } from '../games/kits';
  import IconButton from '../ui/IconButton.svelte';
  import Menu from '../ui/Menu.svelte';
  import Modal from '../ui/Modal.svelte';
  import Dice from './Dice.svelte';
  import Invitation from './Invitation.svelte';
  import Leave from './Leave.svelte';
  import Resign from './Resign.svelte';
  import type { Room } from './room.svelte';

  const { room }: { room: Room } = $props();

  let dialog = $state<'leave' | 'resign' | 'dice' | 'watch'>();
  const onclose = () => (dialog = undefined);
  const records = () => import('./records');

  const { options, stage, role, guest_may_travel, spectators } = $derived(room.view);
  /** A record is one click from the engine's opinion. */
  const disabled = $derived(options.rated && stage !== 'over');
  const files = $derived([
    { label: 'Save as .tavola', disabled, run: async () => (await records()).save(room) },
    ...(room.backgammon
      ? [{ label: 'Save as .mat, for any program', disabled, run: async () => (await records()).saveMat(room) }]
      : []),
    { label: 'Open in Review', disabled, run: async () => (await records()).review(room) },
    ...(role
      ? [{ label: 'Save this room’s earlier matches', divided: true, run: async () => (await records()).saveAll(room) }]
      : []),
  ]);
  const more = $derived([
    {
      label: 'Let the guest travel in time',
      chosen: guest_may_travel,
      run: () => room.ask({ type: 'allow', travel: !guest_may_travel }),
    },
  ]);
</script>

<div>
  <button onclick={() => (dialog = 'leave')}>Leave</button>
  {#if role}
    <IconButton icon={Flag} label="Resign" disabled={!room.mayAct} onclick={() => (dialog = 'resign')} />
    {#if kitNamed(options.game)?.can_draw}
      <IconButton
        icon={Handshake}
        label="Offer a draw"
        disabled={!room.mayAct || !!room.board?.game.draw_offer}
        onclick={() => room.act('offer_draw')}
      />
    {/if}
  {/if}
  {#if room.backgammon}<IconButton icon={Shield} label="Check the dice" onclick={() => (dialog = 'dice')} />{/if}
  <IconButton icon={Eye} label="Spectators" onclick={() => (dialog = 'watch')} />
  <Menu label="Records" icon={Download} items={files} />
  {#if role === 'host' && !options.rated}<Menu label="More" icon={Ellipsis} items={more} />{/if}
</div>

{#if dialog === 'leave'}
  <Leave {room} {onclose} />
{:else if dialog === 'resign'}
  <Resign {room} {onclose} />
{:else if dialog === 'dice'}
  <Dice {room} {onclose} />
{:else if dialog === 'watch'}
  <Modal title="Spectators: {spectators || 'none'}" {onclose}><Invitation {room} /></Modal>
{/if}

<style>
  div {
    display: flex;
    align-items: center;
  }
  button {
    margin-right: auto;
  }
  @media (orientation: landscape) {
    div {
      order: 1;
    }
  }
</style>
