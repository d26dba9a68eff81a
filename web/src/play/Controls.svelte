<!-- What can be done now, by button or by key. Answers to an offer are never here, where Roll is: see Overlay. -->
<script lang="ts">
  import type { Action } from '../generated/Action';
  import { settings } from '../settings.svelte';
  import { isShortcut } from '../ui/keys';
  import type { Coach } from './coach.svelte';
  import type { Match } from './match.svelte';
  import { awaitsThrow, awaitsTypedDice } from './pacer.svelte';
  import { branched } from './sitting';
  import { nameAt, status } from './wording';

  const { match, coach, onconfirm }: { match: Match; coach: Coach; onconfirm: () => void } = $props();

  interface Control {
    label: string;
    /** Space stands for the last control. */
    key?: string;
    run?: (() => unknown) | false;
  }

  const offer = (action: Action) => match.can(action) && !coach.thinking && (() => coach.submit(action));

  const controls: Control[] = $derived.by(() => {
    const { person, view, sitting, line, game, dancing } = match;
    const { cursor, steps } = sitting;
    const { warning } = coach;
    if (cursor) {
      const playOn = (same: boolean) =>
        settings.timeTravel && !view.game.result && (() => match.addLine(branched(line, game, cursor, same)));
      return [
        { label: 'Fresh dice', key: 'f', run: playOn(false) },
        { label: 'Same dice', run: playOn(true) },
      ];
    }
    if (sitting.paused && !view.game.match_winner)
      return [{ label: 'Resume', run: () => match.rearrange({ paused: false }) }];
    if (warning && person) {
      return [
        { label: 'Do it anyway', key: 'y', run: () => match.act(person, warning.action) },
        { label: 'Show me', key: 'h', run: () => (coach.reconsider(), coach.askForHint()) },
        { label: 'Try again', run: () => coach.reconsider() },
      ];
    }
    if (match.isBot('first') && match.isBot('second')) {
      return [{ label: 'Pause', run: !view.game.match_winner && (() => match.rearrange({ paused: true })) }];
    }
    const advisable = !!person && !dancing && !coach.thinking && view.game.offer?.kind !== 'resignation';
    const hint = { label: 'Hint', key: 'h', run: advisable && (() => coach.askForHint()) };
    if (person && view.game.dice.length > 0) {
      return [
        { label: 'Undo', key: 'u', run: view.can_undo && (() => match.enter(steps.slice(0, -1))) },
        hint,
        { label: 'Confirm', run: view.can_confirm && !dancing && !coach.thinking && onconfirm },
      ];
    }
    const roll = awaitsThrow(match) ? () => match.rollDice() : offer('roll');
    return [{ label: 'Double', key: 'd', run: offer('double') }, hint, { label: 'Roll', run: roll }];
  });

  const note = $derived.by(() => {
    const event = match.events.findLast(({ place }) => place <= match.place);
    if (coach.thinking) return 'The judge is thinking…';
    if (coach.warning) return `There is better. This gives up ${coach.warning.objection.loss.toFixed(3)} in equity.`;
    if (match.sitting.cursor)
      return settings.timeTravel ? 'The present line is kept.' : 'Time travel is off in the settings.';
    if (event) return `${nameAt(match, event.seat)} · ${event.text}`;
    return match.person ? 'Drag a checker, or click it and then where it goes.' : '';
  });

  function press(event: KeyboardEvent): void {
    if (!isShortcut(event) || event.repeat) return;
    const key = event.key === 'Backspace' ? 'u' : event.key.toLowerCase();
    const onControl =
      event.target instanceof Element && event.target.closest(`${key === ' ' ? '' : 'a, '}button:enabled, summary`);
    const main = (key === ' ' || key === 'enter') && !onControl;
    const control = main ? controls.at(-1) : controls.find((control) => control.key === key);
    if (main || control) event.preventDefault();
    if (control?.run) control.run();
  }
</script>

<svelte:window onkeydown={press} />

<section class={['card', { warned: coach.warning }]} aria-label="Controls">
  <div role="status">
    <p><b>{coach.warning ? 'Are you sure?' : status(match)}</b></p>
    <p class="faint small" aria-hidden={!coach.warning}>{note}</p>
  </div>
  {#if awaitsTypedDice(match)}
    {#await import('./DicePad.svelte') then { default: DicePad }}<DicePad {match} />{/await}
  {:else}
    <div class="buttons">
      {#each controls as { label, key, run }, index (label)}
        <button
          class={{ primary: index === controls.length - 1 }}
          title="{label} ({key?.toUpperCase() ?? 'Space'})"
          disabled={!run}
          onclick={(event) => {
            // Space is for the main control, whichever was clicked last.
            if (event.detail > 0) event.currentTarget.blur();
            if (run) run();
          }}
        >
          {label}
        </button>
      {/each}
    </div>
  {/if}
</section>

<style>
  section {
    padding: 0.65rem 0.8rem 0.8rem;
  }
  .warned {
    border-color: var(--warn);
    box-shadow: 0 0 0 1px var(--warn);
  }
  b {
    font-size: 1.05rem;
  }
  .small {
    min-height: 1.45em;
    margin-bottom: 0.5rem;
  }
  .buttons {
    display: flex;
    gap: 0.5rem;
  }
  button {
    flex: 1;
    min-height: 2.9rem;
    padding: 0 0.2rem;
    line-height: 1.1;
  }
  .primary {
    flex: 1.25;
  }
</style>
