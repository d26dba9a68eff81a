<!-- A room at play: the board, and the panels beside it. -->
<script lang="ts">
  import { kitNamed } from '../games/kits';
  import type { Hint } from '../generated/Hint';
  import type { Step } from '../generated/Step';
  import Confirm from '../ui/Confirm.svelte';
  import { attempt } from '../ui/toasts.svelte';
  import { carryOn, prepareToCarryOn } from './alone';
  import Backgammon from './Backgammon.svelte';
  import BoardGame from './BoardGame.svelte';
  import Chat from './Chat.svelte';
  import Controls from './Controls.svelte';
  import Moves from './Moves.svelte';
  import type { Room } from './room.svelte';
  import RoomBar from './RoomBar.svelte';

  const { room }: { room: Room } = $props();

  const kit = $derived(kitNamed(room.view.options.game));
  let isThinking = $state(false);
  let isCarrying = $state(false);
  scrollTo(0, 0);
  /** Of the board after so many `moves`. In a game without dice it is a path of cells. */
  let advice = $state.raw<{ moves: number; hint?: Hint; path?: number[] }>();
  const { hint, path } = $derived(advice?.moves === room.moves ? advice : { hint: undefined, path: undefined });
  let pointedAt = $derived(hint ? 0 : -1);
  const arrows = $derived(hint && 'moves' in hint && !room.table?.can_undo ? hint.moves[pointedAt]?.steps : []);
  const mayAsk = $derived(room.mayMove && !isThinking && room.backgammon?.game.offer?.kind !== 'resignation');

  // For a player who waits in another tab.
  const isAwaited = $derived(room.mayMove);
  $effect(() => {
    if (!isAwaited) return;
    const [usual, calling] = [document.title, 'Your turn · Tavola'];
    document.title = calling;
    return () => document.title === calling && (document.title = usual);
  });

  async function askForHint(): Promise<void> {
    const { moves } = room;
    isThinking = true;
    advice = { moves, ...(await attempt(async () => (await import('./hints')).advise(room), 'The judge failed')) };
    isThinking = false;
  }

  function choose(steps: Step[]): void {
    room.backgammon?.game.dice.filter(({ used }) => used).forEach(() => room.command('undo'));
    room.command({ steps });
  }

  const canFallBack = $derived(!kit && room.view.role && !room.view.options.rated);
  $effect(() => (canFallBack ? prepareToCarryOn() : undefined));
</script>

<div class="split">
  {#if room.backgammon}
    <Backgammon {room} table={room.backgammon} {arrows} />
  {:else if room.board && kit}
    <BoardGame {room} {kit} table={room.board} hinted={path} />
  {/if}
  <aside aria-label="Room">
    <Controls
      {room}
      onhint={mayAsk ? askForHint : undefined}
      oncarry={() => (room.isPlayer ? (isCarrying = true) : void attempt(() => carryOn(room)))}
    />
    {#if hint}
      {#await import('../play/HintPanel.svelte') then { default: HintPanel }}
        <HintPanel {hint} name={room.name(room.backgammon?.game.mover ?? 'first')} onchoose={choose} bind:pointedAt />
      {/await}
    {/if}
    <RoomBar {room} />
    <Moves {room} />
    <Chat {room} />
  </aside>
</div>

{#if isCarrying}
  <Confirm
    title="Carry on against a bot?"
    text="Your friend may yet come back. This leaves the room, and a bot takes their side on this device."
    action="Carry on"
    refusal="Wait"
    run={() => carryOn(room)}
    onclose={() => (isCarrying = false)}
  />
{/if}

<style>
  @media (orientation: landscape) {
    .split > aside {
      align-self: stretch;
      min-height: min(100dvh - var(--header) - 1rem, 40rem);
      padding-bottom: 0.2rem;
    }
  }
</style>
