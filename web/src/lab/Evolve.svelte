<script lang="ts">
  import type { Job } from '../engine/jobs.svelte';
  import { players } from '../players.svelte';
  import Chart, { type Point } from '../ui/Chart.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import { forms } from './forms.svelte';
  import NumberField from './NumberField.svelte';
  import Outcome from './Outcome.svelte';
  import PlayerSelect from './PlayerSelect.svelte';
  import TermsFields from './TermsFields.svelte';
  import Workbench from './Workbench.svelte';

  const METHODS = [
    { value: 'Gradient', label: 'Gradient' },
    { value: 'HillClimb', label: 'Hill climber' },
  ] as const;
  const form = forms.evolve;

  function plan(seed: number) {
    const { name, ...settings } = form;
    return { spec: { evolve: { ...settings, seed } }, title: players.freeName(name) };
  }

  /** The gradient method tests each improvement against the last, and the hill climber against the start. */
  function gains({ spec, report, progress }: Job): Point[] {
    const adds = 'evolve' in spec && spec.evolve.method === 'Gradient';
    let y = 0;
    const steps = (report?.evolve?.improvements ?? []).map(([x, share]) => {
      const odds = Math.min(share / (1 - share), 1000);
      return { x, y: (y = (adds ? y : 0) + 400 * Math.log10(odds)) };
    });
    return [{ x: 0, y: 0 }, ...steps, { x: progress?.done ?? 0, y }];
  }
  /** From the middle, in percent of the width. The square root keeps small weights visible. */
  const reach = (weight: number): number => 50 * Math.sign(weight) * Math.min(1, Math.sqrt(Math.abs(weight) / 1000));
</script>

<Workbench
  path="lab/evolve"
  heading="Evolve a formula"
  about="Copies of a formula player, each with its weights nudged, play each other. What wins is kept, and generation by generation the player improves."
  {plan}
>
  {#snippet fields()}
    <label class="field">Name <input required maxlength="60" bind:value={form.name} /></label>
    <label class="field">
      Start from <PlayerSelect label="Start from" bind:value={form.from} only={({ kind }) => kind === 'formula'} />
    </label>
    <Segmented label="Method" options={[...METHODS]} bind:value={form.method} />
    <div class="pairs">
      <NumberField label="Generations" min={1} max={1e6} bind:value={form.generations} />
      <NumberField label="Matches in each" min={2} max={1e6} bind:value={form.matches} />
      <NumberField
        label="Mutation, %"
        title="The largest change of a weight"
        min={1}
        max={100}
        bind:value={form.mutation}
      />
      <NumberField label="Points (0: money)" min={0} max={25} bind:value={form.terms.length} />
    </div>
  {/snippet}

  {#snippet more()}<TermsFields bind:terms={form.terms} />{/snippet}

  {#snippet result(job)}
    <Chart
      label="Elo gained in its own tests, which flatter it a little"
      line={gains(job)}
      until={job.progress?.total}
      height={170}
    />
    <p class="faint small">The best weights so far. A tick marks where each began.</p>
    <dl>
      {#each job.report?.evolve?.weights ?? [] as [name, start, best], place (name)}
        <div title={forms.parameters[place]?.[1]}>
          <dt>{name}</dt>
          <dd class="bar">
            <span class="best" style:left="{50 + Math.min(0, reach(best))}%" style:width="{Math.abs(reach(best))}%"
            ></span>
            <span class="start" style:left="{50 + reach(start)}%"></span>
          </dd>
          <dd class="num">{Math.round(best)}</dd>
        </div>
      {/each}
    </dl>
    <Outcome {job} files={{ formula: 'Formula file', xlsx: 'Spreadsheet' }} />
  {/snippet}
</Workbench>

<style>
  dl {
    margin: 0;
    font-size: 0.8rem;
    columns: 9rem;
    column-gap: 1.2rem;
  }
  dl > div {
    display: grid;
    grid-template-columns: 2rem 1fr 2.6rem;
    align-items: center;
    break-inside: avoid;
  }
  dd {
    margin: 0;
  }
  .bar {
    position: relative;
    height: 0.6rem;
    background: var(--raised);
  }
  .bar span {
    position: absolute;
    inset-block: 0;
  }
  .best {
    background: var(--accent);
    transition: all 0.4s;
  }
  .bar .start {
    inset-block: -2px;
    width: 2px;
    background: var(--ink);
  }
</style>
