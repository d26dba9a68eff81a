<script lang="ts">
  import type { Hint } from '../generated/Hint';
  import type { Step } from '../generated/Step';
  import { capitalised, signed } from '../wording';

  interface Props {
    hint: Hint;
    /** Whether the person is answering a double, so that the figures are the opponent's. */
    answering: boolean;
    onpoint: (index: number) => void;
    onplay: (steps: Step[]) => void;
  }
  const { hint, answering, onpoint, onplay }: Props = $props();

  const percent = (chance: number) => `${(100 * chance).toFixed(1)}%`;
</script>

<section class="card" aria-label="Hint">
  {#if 'moves' in hint}
    {const best = $derived(hint.moves[0]?.equity ?? 0)}
    <div class="line faint"><span>Click to play</span><span>Wins</span><span>Equity</span></div>
    {#each hint.moves as { move, equity, probs, steps }, index (move)}
      <button
        class="line"
        onpointerenter={() => onpoint(index)}
        onfocus={() => onpoint(index)}
        onclick={() => onplay(steps)}
      >
        <b>{move}</b>
        <span>{probs && percent(probs[0])}</span>
        <span class={{ faint: index > 0 }}>{index > 0 ? `(${signed(equity - best)})` : signed(equity)}</span>
      </button>
    {/each}
  {:else}
    {const { action, no_double, double_take, double_pass, probs } = $derived(hint.cube)}
    {const rows = $derived([
      ['No double', no_double],
      ['Double, take', double_take],
      ['Double, pass', double_pass],
    ] as const)}
    <h2>{capitalised(action)}</h2>
    <p class="faint">
      {answering ? 'The doubler wins' : 'You win'}
      {percent(probs[0])}, with {percent(probs[1])} gammons.
    </p>
    {#each rows as [name, equity] (name)}
      {#if equity !== null}<div class="line"><span>{name}</span><span></span><span>{signed(equity)}</span></div>{/if}
    {/each}
  {/if}
</section>

<style>
  section {
    font-size: 0.92rem;
    font-variant-numeric: tabular-nums;
  }
  p {
    margin: 0 0 0.4rem;
  }
  .line {
    display: grid;
    grid-template-columns: 1fr 3.4rem 4.7rem;
    align-items: center;
    width: 100%;
    min-height: 2rem;
    padding: 0 0.3rem;
    text-align: right;
    border-color: transparent;
  }
  .line > :first-child {
    text-align: left;
  }
</style>
