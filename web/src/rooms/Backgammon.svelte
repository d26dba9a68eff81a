<!-- A room's backgammon board, from the user's side. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import BoardFrame from '../board/BoardFrame.svelte';
  import type { Step } from '../generated/Step';
  import type { TableView } from '../generated/TableView';
  import type { View } from '../generated/View';
  import Offer from '../play/Offer.svelte';
  import { settings, storeSettings } from '../settings.svelte';
  import Presence from './Presence.svelte';
  import type { Room } from './room.svelte';
  import { offerText } from './wording';

  const { room, table, arrows }: { room: Room; table: TableView<View>; arrows?: Step[] } = $props();

  /** Long enough for both to read dice that cannot be played. */
  const DANCE_MILLISECONDS = 1400;

  const { seat } = $derived(room.view);
  const confirm = () => room.command('confirm');
  /** Time travel would never get back past a dance that played itself. */
  const dance = $derived(room.mayMove && table.can_confirm && !table.can_undo && !room.hasTravelled && room.moves);

  $effect(() => {
    if (!dance) return;
    const timer = setTimeout(confirm, DANCE_MILLISECONDS / settings.speed);
    return () => clearTimeout(timer);
  });

  // The view is only borrowed, since the match in Play has a side of its own.
  const viewBefore = untrack(() => settings.view);
  const giveBack = () => void (['white', 'red'].includes(settings.view) && (settings.view = viewBefore));
  const turn = () =>
    void (['white', 'red'].includes(viewBefore) && (settings.view = seat === 'first' ? 'white' : 'red'));
  $effect.pre(() => (turn(), giveBack));
</script>

<svelte:window onpageshow={turn} onpagehide={() => (giveBack(), storeSettings())} />

<BoardFrame
  game={table.game}
  names={{ first: room.name('first'), second: room.name('second') }}
  numbering={seat}
  {arrows}
  onmove={room.mayMove ? (steps) => room.command({ steps }) : undefined}
  ondice={room.mayMove && table.can_confirm ? confirm : undefined}
>
  {#snippet beside(seat)}<Presence {room} {seat} />{/snippet}
  {#if table.game.offer}
    <Offer
      text={offerText(room, table.game.offer)}
      can={(answer) => room.can(answer)}
      onanswer={(answer) => room.act(answer)}
    />
  {/if}
</BoardFrame>
