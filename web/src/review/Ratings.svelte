<script lang="ts">
  import type { BySeat } from '../generated/BySeat';
  import type { Rating } from '../generated/lab/Rating';
  import { signed } from '../ui/format';
  import { SEATS } from './library.svelte';
  import { counted, rate } from './words';

  const { names, ratings }: { names: BySeat<string>; ratings: BySeat<Rating> } = $props();
</script>

<div class="both">
  {#each SEATS as seat (seat)}
    {const { pr, ci95, decisions, memg, word, errors, blunders, checker_pr, cube_pr, luck } = $derived(ratings[seat])}
    <section aria-label="{seat === 'first' ? 'White' : 'Red'}’s rating">
      <p class="name"><span class={['disc', seat]}></span> {names[seat]}</p>
      <p
        title="Performance rating: lower is better. 95% interval {rate(ci95?.[0])} to {rate(
          ci95?.[1],
        )}, over {decisions} decisions"
      >
        <span class="faint small">PR</span> <b>{rate(pr)}</b>
        <span class="faint small" title="GNU Backgammon’s word for an error rate of {rate(memg)}">{word}</span>
      </p>
      <p class="small">{counted(blunders, 'blunder')}, {counted(errors, 'error')}</p>
      <p class="faint small">Plays {rate(checker_pr)} · Cube {rate(cube_pr)}</p>
      <p class="faint small" title="The equity that this player’s rolls gave">Luck {signed(luck, 2)}</p>
    </section>
  {/each}
</div>

<style>
  .both {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.6rem;
    line-height: 1.3;
  }
  .name {
    overflow: hidden;
    font-weight: 600;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  b {
    font-size: 1.5rem;
  }
</style>
