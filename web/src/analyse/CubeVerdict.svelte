<!-- A cube decision. Its figures are for `name`, the player on roll. -->
<script lang="ts">
  import type { CubeHint } from '../generated/CubeHint';
  import type { FormulaCubeHint } from '../generated/FormulaCubeHint';
  import { capitalised, percent, signed } from '../ui/format';

  const { cube, name }: { cube: CubeHint | FormulaCubeHint; name: string } = $props();
</script>

<div>
  <h2>{capitalised(cube.action)}</h2>
  {#if 'score' in cube}
    <p class="faint">The score for {name} is {signed(cube.score, 1)}.</p>
  {:else}
    {const { no_double, double_take, double_pass, probs } = $derived(cube)}
    {const proper = $derived(Math.max(no_double, Math.min(double_take ?? no_double, double_pass ?? no_double)))}
    <table class="data">
      <thead><tr><th>{name} on roll</th><th class="num">Equity</th><th class="num">Difference</th></tr></thead>
      <tbody>
        {#each Object.entries( { 'No double': no_double, 'Double, take': double_take, 'Double, pass': double_pass } ) as [choice, equity] (choice)}
          {#if equity !== null}
            <tr class={{ proper: equity === proper }}>
              <td>{choice}</td>
              <td class="num">{signed(equity)}</td>
              <td class="num faint">{equity === proper ? '✓' : signed(equity - proper)}</td>
            </tr>
          {/if}
        {/each}
      </tbody>
    </table>
    <p class="faint small">
      Wins {percent(probs[0])} (gammon {percent(probs[1])}), loses {percent(1 - probs[0])} (gammon {percent(probs[3])})
    </p>
  {/if}
</div>

<style>
  h2,
  p {
    padding: 0.3rem 0.5rem;
  }
  h2 {
    font-size: 1.15rem;
  }
  .proper {
    font-weight: 600;
    background: var(--accent-soft);
  }
</style>
