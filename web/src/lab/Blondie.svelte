<script lang="ts">
  import { GUESTS } from '../games/accounts';
  import { own } from '../games/own.svelte';
  import Chart from '../ui/Chart.svelte';
  import { percent } from '../ui/format';
  import Segmented from '../ui/Segmented.svelte';
  import CheckersOutcome from './CheckersOutcome.svelte';
  import { forms } from './forms.svelte';
  import NumberField from './NumberField.svelte';
  import Workbench from './Workbench.svelte';

  const NETS = [
    { value: true, label: 'Spatial net' },
    { value: false, label: 'Plain net' },
  ];
  const form = forms.blondie;

  function plan(seed: number) {
    const { name, ...settings } = form;
    return { spec: { blondie: { ...settings, seed } }, title: own.freeName(name) };
  }
</script>

<Workbench path="lab/blondie" heading="Evolve Blondie24 at checkers" about={GUESTS.blondie24 ?? ''} {plan}>
  {#snippet fields()}
    <label class="field">Name <input required maxlength="60" bind:value={form.name} /></label>
    <Segmented label="Net" options={NETS} bind:value={form.spatial} />
    <div class="pairs">
      <NumberField label="Generations" min={1} max={1e4} bind:value={form.generations} />
      <NumberField label="Depth" title="The published one is 4" min={1} max={8} bind:value={form.depth} />
    </div>
  {/snippet}

  {#snippet more()}
    <div class="pairs">
      <NumberField label="Nets" min={2} max={1000} step={2} bind:value={form.population} />
      <NumberField label="Games for each" min={1} max={1000} bind:value={form.games} />
    </div>
  {/snippet}

  {#snippet result(job)}
    {const generations = $derived(job.report?.blondie?.generations ?? [])}
    {#each ['counting pieces', 'Chinook’s evaluation'] as opponent, place (opponent)}
      <Chart
        label="The best net’s recent score against {opponent}"
        line={generations.flatMap(([, shares], past) => (shares ? [{ x: past + 1, y: shares[place] ?? 0 }] : []))}
        until={job.progress?.total}
        level={0.5}
        within={[0, 1]}
        height={130}
        yText={(share) => percent(share, 0)}
      />
    {/each}
    <Chart
      label="A king’s worth, in men"
      line={generations.map(([y], past) => ({ x: past + 1, y }))}
      until={job.progress?.total}
      within={[1, 3]}
      height={130}
    />
    <CheckersOutcome {job} />
  {/snippet}
</Workbench>
