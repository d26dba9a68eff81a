<!-- The state of play, and what can be done now by button or by key. -->
<script lang="ts">
  import ShieldAlert from '@lucide/svelte/icons/shield-alert';
  import ShieldCheck from '@lucide/svelte/icons/shield-check';
  import { other } from '../table';
  import { isShortcut } from '../ui/keys';
  import { attempt } from '../ui/toasts.svelte';
  import type { Room } from './room.svelte';
  import { outcome, status, verdict } from './wording';

  interface Props {
    room: Room;
    /** Absent while there is no hint to ask for. */
    onhint?: () => void;
    oncarry: () => void;
  }
  const { room, onhint, oncarry }: Props = $props();

  interface Control {
    label: string;
    /** Space stands for the last control, if that has no key. */
    key?: string;
    run?: (() => unknown) | false;
  }

  const { stage, options, seat, ready, deal, present, has_left, role } = $derived(room.view);
  const result = $derived(outcome(room));
  const rival = $derived(other(seat));
  const offer = (action: unknown, when = true) => when && room.can(action) && (() => room.act(action));

  function afterGame(): Control[] {
    const review = async () => (await import('./records')).review(room);
    const again = (duplicate: boolean) => ready[seat] !== duplicate && (() => room.ready(duplicate));
    const mayDuplicate = room.isPlayer && stage === 'over' && !options.rated && room.backgammon;
    return [
      ...(options.rated && stage !== 'over' ? [] : [{ label: 'Review', key: 'r', run: review }]),
      ...(mayDuplicate ? [{ label: 'Duplicate', key: 'd', run: again(true) }] : []),
      ...(room.isPlayer ? [{ label: stage === 'over' ? 'Rematch' : 'Next game', key: 'n', run: again(false) }] : []),
    ];
  }

  function inGame(): Control[] {
    const { backgammon, board, table, mayMove } = room;
    const hint = options.rated ? [] : [{ label: 'Hint', key: 'h', run: onhint }];
    const undo = { label: 'Undo', key: 'u', run: mayMove && table?.can_undo && (() => room.command('undo')) };
    const confirm = { label: 'Confirm', run: mayMove && table?.can_confirm && (() => room.command('confirm')) };
    if (backgammon && room.decider === seat && backgammon.game.dice.length > 0) return [undo, ...hint, confirm];
    if (!board)
      return [{ label: 'Double', key: 'd', run: offer('double') }, ...hint, { label: 'Roll', run: offer('roll') }];
    return [
      ...(board.can_undo ? [undo] : []),
      ...hint,
      ...(board.game.words.includes('swap')
        ? [{ label: 'Swap', key: 's', run: offer({ move: 'swap' }, mayMove) }]
        : []),
      ...(board.game.draw_offer === rival ? [{ label: 'Accept the draw', key: 'a', run: offer('accept_draw') }] : []),
      ...(board.can_confirm && board.game.next.length > 0 ? [{ ...confirm, label: 'Stop here' }] : []),
    ];
  }

  const controls = $derived(result ? afterGame() : room.isPlayer ? inGame() : []);
  const isMain = (control: Control) => control === controls.at(-1) && !['Hint', 'Undo'].includes(control.label);

  const note = $derived.by(() => {
    const name = room.name(rival);
    if (!room.isPlayer) return result || !role ? room.news : '';
    if (ready[rival] !== null)
      return `${name} ${stage === 'over' ? `asks for a ${ready[rival] ? 'duplicate' : 'rematch'}` : 'is ready'}.`;
    if (ready[seat] !== null) return `Waiting for ${name}…`;
    if (options.rated && stage !== 'over' && !present[rival]) return `${name} loses after two minutes away.`;
    return room.news;
  });

  function press(event: KeyboardEvent): void {
    if (!isShortcut(event) || event.repeat) return;
    const key = event.key === 'Backspace' ? 'u' : event.key.toLowerCase();
    const onControl = event.target instanceof Element && event.target.closest('a, button:enabled, summary');
    const isSpace = (key === ' ' || key === 'enter') && !onControl;
    const control = controls.find((control) => control.key === (isSpace ? undefined : key));
    if (control) event.preventDefault();
    if (control?.run) void attempt(control.run);
  }
</script>

<svelte:window onkeydown={press} />

<section class={['card', { lost: !room.isConnected }]} aria-label="Controls">
  <div role="status">
    {#if !room.isConnected}
      <p><b>No connection</b></p>
      <p class="faint small">Trying again. {role ? 'Your seat is kept.' : ''}</p>
    {:else}
      {#if result}
        <h2>{result[0]}</h2>
        <p>{result[1]}</p>
        {#if room.backgammon && deal.secret}
          <p class={['verdict small', { false: !deal.is_verified }]}>
            {#if deal.is_verified}<ShieldCheck size={16} />{:else}<ShieldAlert size={16} />{/if}{verdict(deal)}
          </p>
        {/if}
      {:else}
        <p><b>{status(room)}</b></p>
      {/if}
      <p class={['faint small', { note: !result }]} aria-hidden={note === room.news}>
        {note === status(room) ? '' : note}
      </p>
    {/if}
  </div>
  {#if controls.length > 0}
    <div class="buttons">
      {#each controls as control (control.label)}
        {const { label, key, run } = $derived(control)}
        <button
          class={{ primary: isMain(control) }}
          title="{label} ({key?.toUpperCase() ?? 'Space'})"
          disabled={!run}
          onclick={(event) => {
            // Space is for the main control, whichever was clicked last.
            if (event.detail > 0) event.currentTarget.blur();
            if (run) void attempt(run);
          }}
        >
          {label}
        </button>
      {/each}
    </div>
  {/if}
  {#if room.mayCarryOn}
    <button class={has_left[rival] ? 'primary' : 'small quiet'} onclick={oncarry}>Carry on against a bot</button>
  {/if}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.5rem;
    padding: 0.65rem 0.8rem 0.8rem;
    overflow-wrap: anywhere;
  }
  .lost {
    border-color: var(--warn);
    box-shadow: 0 0 0 1px var(--warn);
  }
  b {
    font-size: 1.05rem;
  }
  .note {
    min-height: 1.45em;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .verdict {
    display: flex;
    gap: 0.3rem;
    align-items: center;
    color: var(--good);
  }
  .false {
    color: var(--alarm);
  }
  .buttons {
    display: flex;
    gap: 0.5rem;
  }
  .buttons button {
    flex: 1;
    min-height: 2.9rem;
    padding: 0 0.2rem;
    line-height: 1.1;
  }
  .buttons .primary {
    flex: 1.25;
  }
</style>
