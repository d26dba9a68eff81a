<!-- The evaluation bar: each side's share is its expected result. -->
<script lang="ts">
  import type { Line } from '../generated/games/Line';
  import { percent } from '../ui/format';
  import { isDark } from './kits';
  import type { Sitting } from './sitting.svelte';

  const { sitting, best }: { sitting: Sitting; best?: Line } = $props();

  const { kit, view, outcome } = $derived(sitting);
  /** The first side's. It stays while the next is worked out. */
  let share = $state(0.5);
  $effect(() => {
    if (view.result) share = outcome?.winner ? Number(outcome.winner === 'first') : 0.5;
    else if (best) share = view.diagram.mover === 'first' ? best.chance : 1 - best.chance;
  });
  const text = $derived(
    best?.exact
      ? `${kit.sides[view.diagram.mover]} ${best.exact} with best play`
      : `${kit.sides[share >= 0.5 ? 'first' : 'second']} ${percent(Math.max(share, 1 - share), 0)}`,
  );
</script>

<div
  class="gauge small"
  role="meter"
  aria-label="Evaluation"
  aria-valuenow={Math.round(100 * share)}
  aria-valuetext={text}
>
  <div class={['bar', { reversed: !isDark(kit, 'first') }]}><div style:width={percent(share)}></div></div>
  <span class={['num', { faint: !best }]}>{text}</span>
</div>

<style>
  .gauge {
    display: flex;
    gap: 0.6rem;
    align-items: center;
  }
  span {
    min-width: 5.2rem;
  }
  .bar {
    flex: 1;
    height: 0.8rem;
    overflow: hidden;
    background: var(--white);
    border: 1px solid #888;
    border-radius: 1rem;
  }
  .bar div {
    height: 100%;
    background: #1d1c1c;
    transition: width calc(2 * var(--pace));
  }
  .reversed {
    background: #1d1c1c;
  }
  .reversed div {
    background: var(--white);
  }
</style>
