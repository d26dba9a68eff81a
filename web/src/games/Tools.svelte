<!-- What can be done to the game as a whole. -->
<script lang="ts">
  import Flip from '@lucide/svelte/icons/arrow-down-up';
  import Download from '@lucide/svelte/icons/download';
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import Flag from '@lucide/svelte/icons/flag';
  import Gauge from '@lucide/svelte/icons/gauge';
  import type { Seat } from '../generated/Seat';
  import { go } from '../router.svelte';
  import { other } from '../table';
  import { download } from '../ui/files';
  import IconButton from '../ui/IconButton.svelte';
  import Menu from '../ui/Menu.svelte';
  import Modal from '../ui/Modal.svelte';
  import { copy } from '../ui/clipboard';
  import { review } from './desk.svelte';
  import NewGame from './NewGame.svelte';
  import type { Sitting } from './sitting.svelte';

  let {
    sitting,
    near = $bindable(),
    gauged = $bindable(),
  }: { sitting: Sitting; near: Seat; gauged: boolean } = $props();

  const { kit, seats, view, latest } = $derived(sitting);
  const playing = $derived(sitting.mode === 'play');
  const resigner = $derived([latest.diagram.mover, other(latest.diagram.mover)].find((seat) => !seats[seat]));
  let dialog = $state<'new' | 'here' | 'resign'>();
  const onclose = () => (dialog = undefined);

  const files = $derived([
    ...kit.formats.map(({ name, ending }) => ({
      label: name === ending ? `Save as .${ending}` : `Save as a ${name}`,
      run: () => download(`${kit.name}.${ending}`, sitting.write(name)),
    })),
    { label: 'Open a record…', divided: true, run: async () => (await import('../review/dropping')).chooseAndOpen() },
  ]);
  const more = $derived([
    { label: 'Play from this position…', disabled: !!view.result, run: (): unknown => (dialog = 'here') },
    { label: 'Edit this position', run: () => go(`games/${kit.name}/setup/${view.position}`) },
    {
      label: 'Copy the position',
      run: () => copy(view.position, 'Copied.'),
    },
    ...(playing ? [{ label: 'Review this game', run: () => review(kit.name, sitting.record) }] : []),
  ]);

  function resign(): void {
    if (resigner && !sitting.result) sitting.act(resigner, 'resign');
    onclose();
  }
</script>

<div class={['tools', { playing }]}>
  {#if playing}
    <button class="main" onclick={() => (dialog = 'new')}>New game</button>
    <IconButton
      icon={Flag}
      label="Resign"
      disabled={!resigner || !!sitting.result}
      onclick={() => (dialog = 'resign')}
    />
  {:else}
    <button class="main" onclick={() => go(`games/${kit.name}/file`)}>Other games</button>
  {/if}
  <IconButton icon={Gauge} label="Show the evaluation" aria-pressed={gauged} onclick={() => (gauged = !gauged)} />
  {#if ['checkers', 'breakthrough'].includes(kit.name)}
    <IconButton icon={Flip} label="Turn the board" onclick={() => (near = other(near))} />
  {/if}
  <Menu label="Records" icon={Download} items={files} />
  <Menu label="More" icon={Ellipsis} items={more} />
</div>

{#if dialog === 'resign'}
  <Modal title="Resign for {kit.sides[resigner ?? 'first']}?" {onclose}>
    <div class="row">
      <button onclick={onclose}>Play on</button><button class="danger" onclick={resign}>Resign the game</button>
    </div>
  </Modal>
{:else if dialog}
  <NewGame {kit} {seats} like={sitting.viewAt(0)} from={dialog === 'here' ? view : undefined} {onclose} />
{/if}

<style>
  .tools {
    display: flex;
    align-items: center;
  }
  .main {
    margin-right: auto;
    white-space: nowrap;
  }
  .tools > :global([aria-pressed='true']) {
    color: var(--accent);
    background: var(--accent-soft);
  }
  /* Upright, a game's tools come before its moves, where they need no scrolling. */
  .tools:not(.playing) {
    order: 2;
  }
  @media (orientation: landscape) {
    .tools {
      order: 2;
    }
  }
</style>
