<script lang="ts">
  import { GUESTS } from '../games/accounts';
  import { own } from '../games/own.svelte';
  import type { SamuelState } from '../generated/lab/SamuelState';
  import Chart from '../ui/Chart.svelte';
  import { percent, signed } from '../ui/format';
  import CheckersOutcome from './CheckersOutcome.svelte';
  import { forms } from './forms.svelte';
  import NumberField from './NumberField.svelte';
  import Workbench from './Workbench.svelte';

  const UNBEGUN: SamuelState = { series: [], promotions: 0, terms: [] };
  const form = forms.samuel;

  function plan(seed: number) {
    const { name, ...settings } = form;
    return { spec: { samuel: { ...settings, seed } }, title: own.freeName(name) };
  }
</script>

<Workbench path="lab/samuel" heading="Train Samuel at checkers" about={GUESTS.samuel ?? ''} {plan}>
  {#snippet fields()}
    <label class="field">Name <input required maxlength="60" bind:value={form.name} /></label>
    <div class="pairs">
      <NumberField label="Games" title="A series is 128" min={128} max={1e7} bind:value={form.games} />
      <NumberField label="Depth" min={1} max={8} bind:value={form.depth} />
    </div>
  {/snippet}

  {#snippet more()}<NumberField
      label="Learning rate"
      min={1e-6}
      max={0.1}
      step="any"
      bind:value={form.rate}
    />{/snippet}

  {#snippet result(job)}
    {const { series, promotions, terms } = $derived(job.report?.samuel ?? UNBEGUN)}
    <Chart
      label="Alpha’s score against the starting weights"
      line={series.map(([x, , y]) => ({ x, y }))}
      until={job.progress?.total}
      level={0.5}
      within={[0, 1]}
      height={170}
      yText={(share) => percent(share, 0)}
    />
    <p class="faint small">Times that Alpha has replaced Beta: {promotions}. Alpha’s terms, where a man is 100:</p>
    <dl>
      {#each terms as [name, meaning, weight] (name)}
        <div class="spread" title={meaning}>
          <dt>{name}</dt>
          <dd class="num">{signed(weight, 1)}</dd>
        </div>
      {/each}
    </dl>
    <CheckersOutcome {job} />
  {/snippet}
</Workbench>

<style>
  dl {
    margin: 0;
    font-size: 0.85rem;
    columns: 7.5rem;
    column-gap: 2rem;
  }
</style>
