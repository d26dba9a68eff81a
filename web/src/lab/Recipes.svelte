<!-- A net's shape, and every training run behind its weights. -->
<script lang="ts">
  import type { Recipe } from '../generated/lab/Recipe';

  const { layers, lineage }: { layers: number[]; lineage: Recipe[] } = $props();

  const LABELS = {
    kind: 'Recipe',
    games_played: 'Games played',
    games: 'Games planned',
    hidden: 'Hidden layers',
    layers: 'Hidden layers',
    width: 'Units a layer',
    pruner_hidden: 'Pruning net',
    inputs: 'Inputs',
    activation: 'Activation',
    rate: 'Learning rate',
    lambda: 'Lambda',
    uses: 'Uses of a target',
    ranking: 'Ranking weight',
    density: 'Density',
    target_depth: 'Target depth',
    seed: 'Seed',
  };
  const runs: Record<string, unknown>[] = $derived(
    lineage.map((recipe) =>
      'modern' in recipe ? { kind: 'modern', ...recipe.modern } : { kind: 'classic', ...recipe.classic },
    ),
  );
  const weights = $derived(layers.slice(1).reduce((sum, width, place) => sum + width * ((layers[place] ?? 0) + 1), 0));

  function text(key: string, value: unknown): string {
    if (Array.isArray(value)) return value.join(', ');
    if (typeof value !== 'number' || key === 'seed') return String(value ?? '');
    return value.toLocaleString(undefined, { maximumFractionDigits: 7 });
  }
</script>

<p class="row small">
  {#each layers as width, place (place)}{place > 0 ? '→' : ''}<span class="chip">{width}</span>{/each}
  <span class="faint">{weights.toLocaleString()} weights</span>
</p>
{#if runs.length > 0}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div class="scroll" role="region" aria-label="Recipe" tabindex="0">
    <table class="data">
      <thead>
        <tr>
          <th>Setting</th>{#each runs.keys() as place (place)}<th class="num">Run {place + 1}</th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each Object.entries(LABELS).filter(([key]) => runs.some((run) => key in run)) as [key, label] (key)}
          <tr>
            <th>{label}</th>{#each runs as run, place (place)}<td class="num">{text(key, run[key])}</td>{/each}
          </tr>
        {/each}
      </tbody>
    </table>
  </div>
{:else}
  <p class="faint">Its file gives no recipe.</p>
{/if}

<style>
  table {
    white-space: nowrap;
  }
  tbody th {
    font-weight: 400;
    color: var(--faint);
  }
</style>
