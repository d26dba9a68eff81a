<script lang="ts">
  import CubeVerdict from '../analyse/CubeVerdict.svelte';
  import type { Hint } from '../generated/Hint';
  import type { Step } from '../generated/Step';
  import { percent, signed } from '../ui/format';

  interface Props {
    hint: Hint;
    /** Of the player on roll. */
    name: string;
    onchoose: (steps: Step[]) => void;
    pointedAt: number;
  }
  let { hint, name, onchoose, pointedAt = $bindable() }: Props = $props();
</script>

<section class="card" aria-label="Hint">
  {#if 'moves' in hint}
    {const best = $derived(hint.moves[0]?.equity ?? 0)}
    <div class="line faint small"><span>Choose one to play it</span><span>Wins</span><span>Equity</span></div>
    {#each hint.moves as { move, equity, probs, steps }, index (move)}
      <button
        class={['line quiet', { pointed: index === pointedAt }]}
        onpointerenter={() => (pointedAt = index)}
        onfocus={() => (pointedAt = index)}
        onclick={(event) => (onchoose(steps), event.currentTarget.blur())}
      >
        <b>{move}</b>
        <span>{probs && percent(probs[0])}</span>
        <span class={{ faint: index > 0 }}>{index > 0 ? `(${signed(equity - best)})` : signed(equity)}</span>
      </button>
    {/each}
  {:else}
    <CubeVerdict cube={hint.cube} {name} />
  {/if}
</section>

<style>
  section {
    padding: 0.5rem;
    font-size: 0.92rem;
    font-variant-numeric: tabular-nums;
  }
  .line {
    display: grid;
    grid-template-columns: 1fr 3.2rem 4.4rem;
    gap: 0.4rem;
    align-items: center;
    width: 100%;
    min-height: 1.9rem;
    padding: 0 0.4rem;
    text-align: right;
  }
  .line > :first-child {
    text-align: left;
  }
  button.pointed {
    background: var(--accent-soft);
  }
</style>
