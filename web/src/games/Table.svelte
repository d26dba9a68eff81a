<!-- A game in play or in review. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Seat } from '../generated/Seat';
  import { isShortcut } from '../ui/keys';
  import { announce } from '../ui/toasts.svelte';
  import Board from './board/Board.svelte';
  import { Coach } from './coach.svelte';
  import Controls from './Controls.svelte';
  import Gauge from './Gauge.svelte';
  import Lines from './Lines.svelte';
  import Moves from './Moves.svelte';
  import Report from './Report.svelte';
  import type { Sitting } from './sitting.svelte';
  import Stage from './Stage.svelte';
  import Tools from './Tools.svelte';

  const props: { sitting: Sitting } = $props();
  const sitting = untrack(() => props.sitting);
  const { kit, seats } = sitting;
  const reviewing = sitting.mode === 'review';

  const isSecond = reviewing ? sitting.names.second === 'You' : !!seats.first && !seats.second;
  let near = $state<Seat>(isSecond ? 'second' : 'first');
  let gauged = $state(reviewing);
  const place = $derived(`${sitting.at} ${sitting.record}`);
  /** A hint lasts until the position changes. */
  let hinted = $derived(!place);
  let pointedAt = $derived(place ? 0 : -1);
  const coach = new Coach(sitting, () => gauged || hinted);

  const advises = $derived(!sitting.view.result && (hinted || (reviewing && gauged)));
  const marks = $derived(
    advises && sitting.steps.length === 0 ? (coach.lines?.slice(pointedAt, pointedAt + 1) ?? []) : [],
  );

  let told = sitting.entries.length;
  $effect(() => {
    const { entries, result } = sitting;
    const news = entries.slice(told).map(({ seat, text }) => `${kit.sides[seat]}: ${text}.`);
    told = entries.length;
    if (news.length > 0) announce([...news, result ?? ''].join(' '));
  });

  function key(event: KeyboardEvent): void {
    const shortcuts: Record<string, () => unknown> = {
      ArrowLeft: () => sitting.show(sitting.at - 1),
      ArrowRight: () => sitting.show(sitting.at + 1),
      Home: () => sitting.show(0),
      End: () => sitting.show(Infinity),
      h: () => (hinted = !hinted),
      u: () => reviewing || sitting.undo(),
    };
    const run = shortcuts[event.key];
    if (!run || !isShortcut(event)) return;
    event.preventDefault();
    run();
  }
</script>

<svelte:window onkeydown={key} />

<Stage {kit} size={sitting.view.diagram.size}>
  {#snippet board()}
    <Board
      {kit}
      view={sitting.view}
      seat={near}
      {marks}
      onpick={sitting.mayMove ? (cell) => sitting.pick(cell) : undefined}
      onclear={() => (sitting.steps = [])}
      onstop={sitting.entered ? () => sitting.stop() : undefined}
    />
  {/snippet}
  {#if coach.failure}
    <p class="card spread" role="alert">
      The engine has stopped: {coach.failure}
      <button onclick={() => (coach.failure = undefined)}>Try again</button>
    </p>
  {/if}
  <Controls {sitting} bind:hinted>
    {#if gauged}<Gauge {sitting} best={coach.lines?.[0]} />{/if}
  </Controls>
  {#if advises}<Lines {sitting} lines={coach.lines} bind:pointedAt />{/if}
  <Tools {sitting} bind:near bind:gauged />
  <Moves {sitting} />
  {#if reviewing && sitting.entries.length > 0 && sitting.branch === undefined}<Report {sitting} />{/if}
</Stage>

<style>
  [role='alert'] {
    color: var(--alarm);
  }
</style>
