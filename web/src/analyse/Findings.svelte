<!-- What a player makes of the position. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { SIDES } from '../board/palette';
  import { rollOf } from '../board/position';
  import type { Step } from '../generated/Step';
  import PlayerSelect from '../lab/PlayerSelect.svelte';
  import { judge } from '../play/coach.svelte';
  import { players } from '../players.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import Breakdown from './Breakdown.svelte';
  import CubeVerdict from './CubeVerdict.svelte';
  import { Deepening } from './deepening.svelte';
  import HeatMap from './HeatMap.svelte';
  import Plays from './Plays.svelte';
  import Rollout from './Rollout.svelte';
  import type { Study } from './study.svelte';

  let { study, arrows = $bindable() }: { study: Study; arrows: Step[] } = $props();

  const [USUAL_DEPTH, DEEPEST] = [4, 6];
  const deepening = new Deepening();
  let player = $state(judge());
  let tab = $state<'position' | 'rolls'>('position');
  let edited = $state.raw<{ player: string; weights: number[] }>();

  const { setup } = $derived(study);
  const { game, problem } = $derived(study.shown);
  const formula = $derived(players.find(player)?.kind === 'formula');
  const question = $derived({ setup, player, weights: edited?.player === player ? edited.weights : undefined });
  // Each of these is the user's to change, until the question does.
  let deepest = $derived(question && formula ? 1 : USUAL_DEPTH);
  let chosen = $derived<string | undefined>(void setup);
  let ticked = $derived<string[] | undefined>(void setup);

  // An answer stays while weights are edited, so that the panel does not jump.
  const answer = $derived.by(() => {
    const asked = deepening.answer?.question;
    return asked?.setup === setup && asked.player === player ? deepening.answer : undefined;
  });
  const plays = $derived(answer && 'moves' in answer.hint ? answer.hint.moves : []);
  const play = $derived(plays.find(({ move }) => move === chosen) ?? plays[0]);
  const rolledOut = $derived(ticked ?? plays.slice(0, 2).map(({ move }) => move));
  const tabs = $derived([
    { value: 'position' as const, label: rollOf(setup) ? 'Plays' : 'Cube' },
    { value: 'rolls' as const, label: '21 rolls' },
  ]);

  $effect(() => {
    const asked = [question, deepest] as const;
    return problem || tab === 'rolls' ? undefined : untrack(() => deepening.run(...asked));
  });

  $effect(() => {
    arrows = (tab === 'position' && play?.steps) || [];
  });
</script>

{#if !problem}
  <section class="card stack beside" aria-label="Findings">
    <div class="head">
      <Segmented label="Findings" options={tabs} bind:value={tab} />
      <PlayerSelect label="Analyst" only={({ judges, kind }) => judges || kind === 'formula'} bind:value={player} />
    </div>
    {#if tab === 'rolls'}
      <HeatMap {question} {formula} onchoose={(moving) => (study.change({ phase: { moving } }), (tab = 'position'))} />
    {:else if deepening.failure}
      <p role="alert">The analysis failed: {deepening.failure}</p>
    {:else if !answer}
      <p class="empty waiting">Thinking…</p>
    {:else}
      {#if 'cube' in answer.hint}
        <CubeVerdict cube={answer.hint.cube} name={SIDES[setup.mover].name} />
      {:else}
        <Plays
          {plays}
          bind:chosen={() => play?.move, (move) => (chosen = move)}
          bind:ticked={() => rolledOut, (moves) => (ticked = moves)}
        />
      {/if}
      <div class="spread">
        <span class="faint small" data-depth={answer.depth}>
          Depth {answer.depth}{deepening.working && !formula ? `, going to ${deepening.working}…` : ''}
        </span>
        <span class="row">
          {#if deepening.working && !formula}
            <button class="small" onclick={() => (deepest = answer.depth)}>Enough</button>
          {:else if answer.depth < DEEPEST}
            <button class="small" onclick={() => (deepest = answer.depth + 1)}>Deeper</button>
          {/if}
          {#if play}
            <button class="small primary" onclick={() => study.play(play.steps)}>
              {play === plays[0] ? 'Play the best' : 'Play it'}
            </button>
          {/if}
        </span>
      </div>
    {/if}
  </section>
  {#if formula}
    {#key player}
      <Breakdown
        {setup}
        {player}
        {play}
        onedit={(weights) => (edited = { player, weights })}
        onsave={(name) => (player = name)}
      />
    {/key}
  {:else if tab === 'position' && game.xgid}
    <Rollout xgid={game.xgid} {player} plays={rollOf(setup) && rolledOut} />
  {/if}
{/if}

<style>
  section.stack {
    height: fit-content;
    gap: 0.5rem;
    padding: 0.7rem 0.8rem;
  }
  .head {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 0.4rem;
  }
  .waiting {
    align-content: center;
    min-height: 14rem;
  }
  [role='alert'] {
    color: var(--alarm);
  }
</style>
