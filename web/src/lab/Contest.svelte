<!-- Compete and Tournament, which differ only in the number of players. -->
<script lang="ts">
  import type { Job } from '../engine/jobs.svelte';
  import { players } from '../players.svelte';
  import Chart, { type Point } from '../ui/Chart.svelte';
  import { capitalised, percent } from '../ui/format';
  import Toggle from '../ui/Toggle.svelte';
  import Entrants from './Entrants.svelte';
  import { forms } from './forms.svelte';
  import NumberField from './NumberField.svelte';
  import Outcome from './Outcome.svelte';
  import PlayerSelect from './PlayerSelect.svelte';
  import Standings from './Standings.svelte';
  import TermsFields from './TermsFields.svelte';
  import Workbench from './Workbench.svelte';

  const { kind }: { kind: 'compete' | 'tournament' } = $props();

  const WORDS = {
    compete: {
      heading: 'Two players compete',
      about:
        'Which of two players is stronger? The band around the score narrows as they play, until it no longer takes in 50%.',
    },
    tournament: {
      heading: 'Hold a tournament',
      about:
        'Everyone plays everyone, and each gets a rating. The pairings take turns, so a tournament that is stopped early is still fair.',
    },
  };
  const form = $derived(forms[kind]);

  function plan(seed: number) {
    const named = form.players.map((name, place) =>
      form.depths[place] ? `${name},depth=${form.depths[place]}` : name,
    );
    const entrants = named.filter((spec) => players.find(spec));
    if (entrants.length < 2) throw new Error('Choose at least two players.');
    const title = kind === 'compete' ? entrants.map(capitalised).join(' against ') : `Tournament of ${entrants.length}`;
    return {
      spec: { contest: { players: entrants, terms: form.terms, matches: form.matches, luck: form.luck, seed } },
      title,
    };
  }

  const shares = (job: Job): Point[] =>
    job.kept.history.map(([x = 0, y = 0, low = 0, high = 1]) => ({ x, y, range: [low, high] }));
  /** Wide enough for an even score and the latest interval, and no wider. */
  function span([share = 0.5, low = 0, high = 1]: number[]): [number, number] {
    const room = Math.max(0.05, 1.5 * (high - low));
    return [Math.max(0, Math.min(share, 0.5) - room), Math.min(1, Math.max(share, 0.5) + room)];
  }
</script>

<Workbench path="lab/{kind}" {...WORDS[kind]} {plan}>
  {#snippet fields()}
    {#if kind === 'compete'}
      {#each ['Player', 'Opponent'] as label, place (label)}
        <div class="seat">
          <label class="field">
            {label}
            <PlayerSelect
              {label}
              bind:value={() => form.players[place] ?? '', (name) => (form.players[place] = name)}
            />
          </label>
          <label class="field">
            Depth
            <select aria-label="{label}’s depth" bind:value={form.depths[place]}>
              <option value={0}>Own</option>
              {#each [1, 2, 3, 4] as depth (depth)}<option value={depth}>{depth}</option>{/each}
            </select>
          </label>
        </div>
      {/each}
    {:else}
      <Entrants bind:chosen={form.players} />
    {/if}
    <div class="pairs">
      <NumberField
        label="{form.terms.length ? 'Matches' : 'Games'}{kind === 'compete' ? '' : ' a pair'}"
        min={1}
        max={1e9}
        bind:value={form.matches}
      />
      <NumberField label="Points (0: money)" min={0} max={25} bind:value={form.terms.length} />
    </div>
  {/snippet}

  {#snippet more()}
    <TermsFields bind:terms={form.terms} />
    <Toggle label="Take the luck out" hint="A far narrower interval, but slower" bind:checked={form.luck} />
  {/snippet}

  {#snippet result(job)}
    <Outcome {job} files={{ xlsx: 'Spreadsheet', csv: 'CSV', json: 'JSON' }} />
    {const contest = $derived(job.progress?.done ? job.report?.contest : undefined)}
    {#if contest && 'contest' in job.spec}
      {const { headings, numeric, rows } = $derived(contest.table)}
      {const isDuel = $derived(job.spec.contest.players.length === 2)}
      {#if isDuel}
        <Chart
          label="{capitalised(job.spec.contest.players[0] ?? '')}’s share of wins, with its 95% interval"
          line={shares(job)}
          until={job.progress?.total}
          level={0.5}
          within={span(contest.share)}
          yText={(y) => percent(y, 0)}
        />
      {:else}
        <Standings standings={contest.standings} />
      {/if}
      <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
      <div class="scroll" role="region" aria-label="Figures" tabindex="0">
        <table class="data">
          <thead>
            <tr>
              {#each headings as heading, column (column)}
                <th class={{ num: numeric[column] }}>
                  {isDuel ? ['Figure', 'Result', heading][column] : heading || '#'}
                </th>
              {/each}
            </tr>
          </thead>
          <tbody>
            {#each rows as row, place (place)}
              <tr>
                {#each row as cell, column (column)}<td class={{ num: numeric[column], unbroken: !isDuel }}>
                    {cell}
                  </td>{/each}
              </tr>
            {/each}
          </tbody>
        </table>
      </div>
      {#if !isDuel}<p class="faint small">
          A numbered column gives the percentage won against the player in that place.
        </p>{/if}
    {/if}
  {/snippet}
</Workbench>

<style>
  th {
    white-space: nowrap;
  }
  .seat {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 5.5rem;
    gap: 0.6rem;
  }
  .unbroken {
    white-space: nowrap;
  }
</style>
