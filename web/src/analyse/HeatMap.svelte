<!-- The best play of each roll. A cell is the bluer the better, and the more orange the worse, than the mean. -->
<script lang="ts">
  import { clerk } from '../engine/lab';
  import type { PlayHint } from '../generated/PlayHint';
  import { download } from '../ui/files';
  import { signed } from '../ui/format';
  import { attempt, report } from '../ui/toasts.svelte';
  import { type Question, hintAt } from './deepening.svelte';
  import { ROLLS } from './rolls';

  interface Props {
    question: Question;
    formula: boolean;
    onchoose: (roll: [number, number]) => void;
  }
  const { question, formula, onchoose }: Props = $props();

  let depth = $derived(formula ? 1 : 2);
  let found = $state<(PlayHint | undefined)[]>([]);

  $effect(() => {
    const calledOff = new AbortController();
    found = ROLLS.map(() => undefined);
    // Asking for two makes even a clear best play get the full depth.
    const answers = ROLLS.map(async (moving, index) => {
      const setup = { ...question.setup, phase: { moving } };
      const hint = await hintAt({ ...question, setup }, depth, 2, calledOff.signal);
      if ('moves' in hint) found[index] = hint.moves[0];
    });
    Promise.all(answers).catch(report);
    return () => calledOff.abort();
  });

  const decimals = $derived(formula ? 0 : 3);
  const rows = $derived(
    ROLLS.flatMap((roll, index) => (found[index] ? { roll, ways: roll[0] === roll[1] ? 1 : 2, ...found[index] } : [])),
  );
  const whole = $derived(rows.length === ROLLS.length);
  const mean = $derived(rows.reduce((sum, { ways, equity }) => sum + (ways * equity) / 36, 0));
  const widest = $derived(Math.max(1e-6, ...rows.map(({ equity }) => Math.abs(equity - mean))));

  function tint(equity = mean): string {
    const strength = whole ? (55 * Math.abs(equity - mean)) / widest : 0;
    return `color-mix(in srgb, ${equity > mean ? '#2f8fe0' : '#e07b1a'} ${strength}%, var(--raised))`;
  }

  async function save(): Promise<void> {
    const chances = formula ? [] : ['Win', 'Win gammon', 'Win backgammon', 'Lose gammon', 'Lose backgammon'];
    const headings = ['Roll', 'Ways in 36', 'Best play', formula ? 'Score' : 'Equity', 'Depth', ...chances];
    const cells = rows.map((row) => [
      row.roll.join('-'),
      row.ways,
      row.move,
      row.equity,
      row.depth,
      ...(row.probs ?? []),
    ]);
    download('21 rolls.xlsx', await clerk((api) => api.workbook(headings, cells)));
  }
</script>

<div class="map">
  {#each ROLLS as [high, low], index (index)}
    {const play = $derived(found[index])}
    <button
      style:grid-area="{high} / {low}"
      style:background={tint(play?.equity)}
      title={play?.move}
      onclick={() => onchoose([high, low])}
    >
      <b>{high}-{low}</b>
      <span>{play ? signed(play.equity, formula ? 0 : 2) : '…'}</span>
    </button>
  {/each}
  <div class="key small">
    <span>Mean <b>{whole ? signed(mean, decimals) : '…'}</b></span>
    <select aria-label="Depth" bind:value={depth}>
      {#each [1, 2, 3] as option (option)}<option value={option}>Depth {option}</option>{/each}
    </select>
    <button class="small" disabled={!whole} onclick={() => attempt(save)}>Spreadsheet</button>
  </div>
</div>
{#if whole}
  <table class="data">
    <thead><tr><th>Roll</th><th>Best play</th><th class="num">{formula ? 'Score' : 'Equity'}</th></tr></thead>
    <tbody>
      {#each rows.toSorted((a, b) => b.equity - a.equity) as { roll, move, equity } (roll)}
        <tr><td><b>{roll.join('-')}</b></td><td>{move}</td><td class="num">{signed(equity, decimals)}</td></tr>
      {/each}
    </tbody>
  </table>
{/if}

<style>
  .map {
    display: grid;
    grid-template-columns: repeat(6, minmax(0, 1fr));
    gap: 3px;
  }
  .map > button {
    flex-direction: column;
    gap: 0;
    min-height: 2.7rem;
    padding: 0;
    font-size: 0.8rem;
    line-height: 1.2;
    border-color: transparent;
    border-radius: 0.35rem;
  }
  .key {
    display: grid;
    grid-area: 1 / 4 / 4 / 7;
    gap: 0.3rem;
    align-content: start;
    justify-content: end;
    text-align: right;
  }
  select {
    min-height: 2rem;
  }
  table.data td {
    padding-block: 0.2rem;
  }
</style>
