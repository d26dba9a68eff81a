<!-- One round of a drill. A position answered wrongly comes again at the round's end. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import BoardFrame from '../board/BoardFrame.svelte';
  import { ask } from '../engine/lab';
  import type { Action } from '../generated/Action';
  import type { Candidate } from '../generated/lab/Candidate';
  import type { Decision } from '../generated/lab/Decision';
  import type { SetPosition } from '../generated/lab/SetPosition';
  import { href } from '../router.svelte';
  import { isShortcut } from '../ui/keys';
  import { attempt } from '../ui/toasts.svelte';
  import Candidates from './Candidates.svelte';
  import { BLUNDERS, mostDue, ownBlunders, recordAnswer, results } from './drills';
  import Heading from './Heading.svelte';
  import { Move } from './move.svelte';
  import { usualJudge } from './reviews.svelte';
  import { sets } from './sets.svelte';

  const { id }: { id: string } = $props();

  const ROUND = 10;
  const PROMPTS = { play: 'to play', double: 'on roll. Double?', take: 'is doubled. Take?' };
  const ANSWERS = [
    ['roll', 'No double'],
    ['double', 'Double'],
    ['take', 'Take'],
    ['beaver', 'Beaver'],
    ['pass', 'Pass'],
  ] as const;

  const set = $derived(sets.all.find((one) => one.id === id));
  let round = $state.raw<SetPosition[]>();
  let length = $state(0);
  let asked = $state(0);
  let right = $state(0);
  let move = $state.raw<Move>();
  let verdict = $state.raw<Decision>();
  let shown = $state.raw<Candidate>();
  let judging = $state(false);

  const isOpen = $derived(!verdict && !judging && asked < (round?.length ?? 0));
  const chosen = $derived(verdict?.candidates.find((candidate) => candidate.chosen));
  const compared = $derived(shown ?? verdict?.candidates[0]);

  async function begin(): Promise<void> {
    const due = mostDue(id === BLUNDERS ? ownBlunders() : (set?.positions ?? []), await results()).slice(0, ROUND);
    [round, length, right] = [due, due.length, 0];
    await pose(0);
  }

  async function pose(number: number): Promise<void> {
    const next = round?.[number] && (await Move.at(round[number].xgid));
    [asked, move, verdict, shown] = [number, next ?? move, undefined, undefined];
  }

  async function answer(action: Action): Promise<void> {
    const [position, judge] = [round?.[asked], usualJudge()];
    if (!round || !position || !isOpen) return;
    judging = true;
    verdict = await attempt(() => ask('grade', { position: position.xgid, action, judge }, [judge.player]));
    judging = false;
    if (verdict?.mistake) round = [...round, position];
    if (!verdict || asked >= length) return;
    right += Number(!verdict.mistake);
    await recordAnswer(position.xgid, !verdict.mistake);
  }

  function key(event: KeyboardEvent): void {
    if (!isShortcut(event) || !move) return;
    const entered = event.key === 'Enter' && !(event.target as Element).closest('button, a');
    if (entered && verdict) void attempt(() => pose(asked + 1));
    else if (entered && move.question.play !== null) void answer({ play: move.steps });
    else if (event.key === 'Backspace' && isOpen) void move.undo();
  }

  onMount(() => void attempt(begin));
</script>

<svelte:window onkeydown={key} />

{#if round && length === 0}
  <p class="empty">There is nothing to drill here. <a href={href('review/drills')}>See the drills</a></p>
{:else if round && move}
  {const { seat, asked: kind, view, play } = $derived(move.question)}
  <div class="split">
    <BoardFrame
      game={verdict ? move.start.view : view}
      arrows={compared?.steps}
      rival={chosen === compared ? [] : chosen?.steps}
      onmove={isOpen ? (steps) => attempt(() => move?.add(steps)) : undefined}
    />
    <aside aria-label="Drill">
      <Heading title={set?.name ?? 'Your blunders'} back={{ path: 'review/drills', label: 'Drills' }}>
        <span class="chip">{Math.min(asked + 1, round.length)} of {round.length}</span>
      </Heading>
      <section class="card stack">
        <h3 aria-live="polite" class={verdict?.mistake}>
          {#if asked >= round.length}
            {right} of {length} right at the first try
          {:else if verdict?.mistake}
            ✗ That loses {verdict.loss.toFixed(3)}
          {:else if verdict}
            ✓ {verdict.loss > 0.0005 ? 'Close enough' : 'Right'}
          {:else}
            <span class={['disc', seat]}></span> {seat === 'first' ? 'White' : 'Red'} {PROMPTS[kind]}
          {/if}
        </h3>
        {#if asked >= round.length}
          <button class="primary" onclick={() => attempt(begin)}>Another round</button>
        {:else if verdict}
          <div class="row answers">
            <a class="button" href={href(`analyse/${move.position}`)}>Analyse</a>
            <button class="primary" title="Enter" onclick={() => attempt(() => pose(asked + 1))}>Next</button>
          </div>
          <Candidates decision={verdict} bind:shown />
          <p class="faint">{round[asked]?.comment}</p>
        {:else}
          <div class="row answers">
            {#if kind === 'play'}
              <button title="Backspace" disabled={move.steps.length === 0 || judging} onclick={() => move?.undo()}>
                Undo
              </button>
              <button
                class="primary"
                title="Enter"
                disabled={play === null || judging}
                onclick={() => answer({ play: move?.steps ?? [] })}
              >
                Confirm
              </button>
            {:else}
              {#each ANSWERS.filter(([action]) => view.actions.includes(action)) as [action, label] (action)}
                <button disabled={judging} onclick={() => answer(action)}>{label}</button>
              {/each}
            {/if}
          </div>
        {/if}
      </section>
    </aside>
  </div>
{/if}

<style>
  h3 {
    font-size: 1.15rem;
  }
  .error,
  .blunder {
    color: var(--alarm);
  }
  .answers > * {
    flex: 1;
    min-height: 2.8rem;
  }
  p {
    overflow-wrap: anywhere;
  }
</style>
