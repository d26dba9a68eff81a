<!-- A match: the board, and the panels beside it. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import BoardFrame from '../board/BoardFrame.svelte';
  import type { Step } from '../generated/Step';
  import { settings } from '../settings.svelte';
  import { SEATS } from '../table';
  import { Coach } from './coach.svelte';
  import Controls from './Controls.svelte';
  import { autoSave } from './current.svelte';
  import type { Match } from './match.svelte';
  import MatchBar from './MatchBar.svelte';
  import MoveList from './MoveList.svelte';
  import { narrate } from './narrate';
  import Overlay from './Overlay.svelte';
  import { Pacer } from './pacer.svelte';
  import { stepsOf } from './sitting';
  import { nameAt } from './wording';

  const props: { match: Match } = $props();
  const match = untrack(() => props.match);
  const [coach, pacer] = [new Coach(match), new Pacer(match)];

  let pointedAt = $derived(coach.hint ? 0 : -1);
  const people = $derived(SEATS.filter((seat) => !match.isBot(seat)));
  const arrows = $derived.by(() => {
    const { hint } = coach;
    if (match.sitting.cursor) return stepsOf(match.game.deeds[match.place]?.action ?? 'roll');
    return hint && 'moves' in hint && !match.view.can_undo ? hint.moves[pointedAt]?.steps : [];
  });

  const move = (steps: Step[]) => match.enter([...match.sitting.steps, ...steps]);

  function confirm(): void {
    const action = match.person && match.table.entered(match.person);
    if (action) void coach.submit(action);
  }

  $effect(() => {
    void [match.epoch, pacer.failure, settings.autoRoll, settings.autoMove, settings.autoStart];
    return untrack(() => pacer.advance());
  });

  let told = match.game.deeds.at(-1);
  $effect(() => {
    const deed = match.game.deeds.at(-1);
    untrack(() => {
      if (deed === told || !match.live) return;
      told = deed;
      narrate(match);
      if (match.view.game.result) autoSave();
    });
  });

  $effect(() => (settings.scores ? coach.fillScores() : undefined));
</script>

<div class="split">
  <BoardFrame
    game={match.view.game}
    names={{ first: nameAt(match, 'first'), second: nameAt(match, 'second') }}
    numbering={people.length === 1
      ? people[0]
      : people.length === 2
        ? undefined
        : settings.view === 'red'
          ? 'second'
          : 'first'}
    {arrows}
    onmove={match.person && move}
    ondice={match.person && match.view.can_confirm && !coach.warning ? confirm : undefined}
  >
    <Overlay {match} {coach} />
  </BoardFrame>
  <aside aria-label="Match">
    {#if pacer.failure}
      <p class="card spread" role="alert">
        The game cannot go on: {pacer.failure}
        <button onclick={() => (pacer.failure = undefined)}>Try again</button>
      </p>
    {/if}
    <Controls {match} {coach} onconfirm={confirm} />
    {#if coach.hint}
      {const hint = $derived(coach.hint)}
      {#await import('./HintPanel.svelte') then { default: HintPanel }}
        {const name = $derived(nameAt(match, match.setupAt().mover))}
        <HintPanel {hint} {name} onchoose={(steps) => match.enter(steps)} bind:pointedAt />
      {/await}
    {/if}
    <MatchBar {match} />
    <MoveList {match} {coach} />
  </aside>
</div>

<style>
  [role='alert'] {
    color: var(--alarm);
  }
  @media (orientation: landscape) {
    .split > aside {
      align-self: stretch;
      padding-block: var(--bar);
    }
  }
  @media (orientation: landscape) and (height < 560px) {
    .split > aside {
      padding-block: 0.4rem 0;
    }
  }
</style>
