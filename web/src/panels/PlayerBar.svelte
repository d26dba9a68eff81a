<script lang="ts">
  import type { Seat } from '../generated/Seat';
  import type { View } from '../generated/View';
  import { capitalised } from '../wording';

  const { game, seat, name }: { game: View; seat: Seat; name: string } = $props();
</script>

<div class={['bar', seat, { moving: game.mover === seat && !game.result }]}>
  <span class="disc"></span>
  <b>{capitalised(name)}</b>
  <span class="faint">{game.pips[seat]} pips</span>
  <span class="score" title="Score">
    <b>{game.score[seat]}</b>
    {#if game.rules.length > 0}<span class="faint">of {game.rules.length}</span>{/if}
  </span>
</div>

<style>
  .bar {
    display: flex;
    gap: 0.6rem;
    align-items: center;
    height: 2.4rem;
    padding: 0 0.4rem;
    font-variant-numeric: tabular-nums;
  }
  .disc {
    width: 1.1rem;
    height: 1.1rem;
    background: var(--white);
    border: 1px solid #0007;
    border-radius: 50%;
  }
  .second .disc {
    background: var(--red);
  }
  .moving .disc {
    outline: 3px solid var(--accent);
    outline-offset: 1px;
  }
  .score {
    margin-left: auto;
  }
  .score b {
    font-size: 1.4rem;
  }
</style>
