<script lang="ts">
  import type { Job } from '../engine/jobs.svelte';
  import { clerk } from '../engine/lab';
  import { players } from '../players.svelte';
  import Chart from '../ui/Chart.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import { attempt } from '../ui/toasts.svelte';
  import Toggle from '../ui/Toggle.svelte';
  import { forms } from './forms.svelte';
  import NumberField from './NumberField.svelte';
  import Outcome from './Outcome.svelte';
  import Widths from './Widths.svelte';
  import Workbench from './Workbench.svelte';

  const ACTIVATIONS = ['relu', 'leaky-relu', 'sigmoid', 'tanh', 'arctan', 'identity'];
  const KINDS = [
    { value: 'modern', label: 'Modern' },
    { value: 'classic', label: 'Classic' },
  ] as const;
  const PLAY_LOSS = 'Millipoints lost a play, judged by Expert';

  const { train: form, recipes } = $derived(forms);
  /** The levels share one net. */
  const nets = $derived(players.all.filter(({ kind, name }) => kind === 'net' || name === 'expert'));

  function plan(seed: number) {
    if (!recipes) throw new Error('The recipes have not loaded.');
    const recipe =
      form.kind === 'modern' ? { modern: { ...recipes.modern, seed } } : { classic: { ...recipes.classic, seed } };
    return { spec: { train: { recipe, from: form.further ? form.like : null } }, title: players.freeName(form.name) };
  }

  const series = (job: Job, column: number) =>
    job.kept.history.map((row) => ({ x: row[0] ?? 0, y: Math.max(row[column] ?? 0, 1e-4) }));
  const workbook = (job: Job) => clerk((api) => api.workbook(['Games', PLAY_LOSS, 'Training loss'], job.kept.history));
</script>

<Workbench
  path="lab/train"
  heading="Train a net"
  about="A net starts out knowing nothing, and learns by playing itself. Within a minute or two it can give you a game. Stop whenever you like: it is a player at once, and can go on later."
  {plan}
>
  {#snippet fields()}
    <label class="field">Name <input required maxlength="60" bind:value={form.name} /></label>
    <label class="field">
      Copy the recipe of
      <select value={form.like} onchange={({ currentTarget: { value } }) => attempt(() => forms.trainLike(value))}>
        <option value="">None: a quick recipe</option>
        {#each nets as { name, label } (name)}<option value={name}>{label}</option>{/each}
      </select>
    </label>
    {#if form.like}<Toggle
        label="Train that net further"
        hint="Otherwise it starts from nothing"
        bind:checked={form.further}
      />{/if}
    {#if recipes}
      {#if !form.further}<Segmented label="Recipe" options={[...KINDS]} bind:value={form.kind} />{/if}
      <div class="pairs">
        <NumberField label="Games" min={1} max={1e9} bind:value={recipes[form.kind].games} />
        <NumberField
          label="Learning rate"
          min={1e-7}
          max={form.kind === 'modern' ? 0.1 : 1}
          step="any"
          bind:value={recipes[form.kind].rate}
        />
        {#if form.kind === 'modern'}
          <Widths label="Hidden layers" bind:widths={recipes.modern.hidden} />
        {:else}
          <NumberField
            label="Hidden layers"
            min={0}
            max={16}
            disabled={form.further}
            bind:value={recipes.classic.layers}
          />
          <NumberField
            label="Units a layer"
            min={1}
            max={4096}
            disabled={form.further}
            bind:value={recipes.classic.width}
          />
          <NumberField
            label="Lambda"
            title="How far back a result counts: 0 is one move, 1 the whole game"
            min={0}
            max={1}
            step="any"
            bind:value={recipes.classic.lambda}
          />
        {/if}
        <label class="field">
          Activation
          <select disabled={form.further} bind:value={recipes[form.kind].activation}>
            {#each ACTIVATIONS as activation (activation)}<option>{activation}</option>{/each}
          </select>
        </label>
      </div>
    {/if}
  {/snippet}

  {#snippet more()}
    {#if recipes && form.kind === 'modern'}
      <div class="pairs">
        <Widths label="Pruning net" bind:widths={recipes.modern.pruner_hidden} />
        <label class="field">
          Inputs
          <select disabled={form.further} bind:value={recipes.modern.inputs}>
            <option value="features">With features</option>
            <option value="raw">Checkers only</option>
          </select>
        </label>
        <NumberField label="Uses of a target" min={0.01} max={100} step="any" bind:value={recipes.modern.uses} />
        <NumberField
          label="Ranking weight"
          title="Of errors in the differences between plays"
          min={0}
          max={100}
          step="any"
          bind:value={recipes.modern.ranking}
        />
        <NumberField
          label="Density"
          title="The share of ReLU units that may be active"
          min={0.01}
          max={1}
          step="any"
          bind:value={recipes.modern.density}
        />
        <NumberField
          label="Target depth"
          title="3 is twenty times slower"
          min={2}
          max={3}
          bind:value={recipes.modern.target_depth}
        />
      </div>
    {/if}
  {/snippet}

  {#snippet result(job)}
    <Chart label={PLAY_LOSS} line={series(job, 1)} until={job.progress?.total} log height={220} />
    <Chart label="Training loss" line={series(job, 2)} until={job.progress?.total} height={130} />
    <Outcome {job} files={{ safetensors: 'Net file', xlsx: 'Spreadsheet' }} make={{ xlsx: () => workbook(job) }} />
  {/snippet}
</Workbench>
