<!-- Ranked plays. One is chosen for the board, and any are ticked for a rollout. -->
<script lang="ts">
  import type { PlayHint } from '../generated/PlayHint';
  import { signed } from '../ui/format';

  interface Props {
    plays: PlayHint[];
    chosen?: string;
    ticked: string[];
  }
  let { plays, chosen = $bindable(), ticked = $bindable() }: Props = $props();

  const AT_FIRST = 5;
  let all = $state(false);
  const [best] = $derived(plays);
  const decimals = $derived(best?.probs ? 3 : 1);
  const share = (chance: number) => (100 * chance).toFixed(1);

  function tick(move: string): void {
    ticked = ticked.includes(move) ? ticked.filter((other) => other !== move) : [...ticked, move];
  }
</script>

<div class="scroll">
  <table class="data">
    <thead>
      <tr>
        <th>Play</th>
        {#if best?.probs}
          <th class="num" title="Winning chance, in percent">Win</th>
          <th class="num" title="Gammons won and lost, in percent, with backgammons">Gammons</th>
        {/if}
        <th class="num">{best?.probs ? 'Equity' : 'Score'}</th>
        <th class="num"><abbr title="Depth">D</abbr></th>
      </tr>
    </thead>
    <tbody>
      {#each all ? plays : plays.slice(0, AT_FIRST) as { move, probs, equity, depth }, index (move)}
        {const behind = $derived(index > 0 && depth === best?.depth ? equity - best.equity : undefined)}
        <tr class={{ chosen: move === chosen }} onclick={() => (chosen = move)}>
          <td>
            <div>
              {#if probs}<input
                  type="checkbox"
                  aria-label="Roll out {move}"
                  checked={ticked.includes(move)}
                  onchange={() => tick(move)}
                />{/if}
              <button class="quiet" aria-pressed={move === chosen}>{move}</button>
            </div>
          </td>
          {#if probs}
            <td class="num">{share(probs[0])}</td>
            <td class="num faint gammons" title="Backgammons: {share(probs[2])}% won, {share(probs[4])}% lost">
              <span>+{share(probs[1])}</span> <span>−{share(probs[3])}</span>
            </td>
          {/if}
          <td class="num">
            {signed(equity, decimals)}
            {#if behind !== undefined}<small class="faint">{signed(behind, decimals)}</small>{/if}
          </td>
          <td class="num faint">{depth}</td>
        </tr>
      {/each}
    </tbody>
  </table>
</div>
{#if plays.length > AT_FIRST}
  <button class="quiet small faint" onclick={() => (all = !all)}>
    {all ? 'Show fewer' : `Show all ${plays.length}`}
  </button>
{/if}

<style>
  table.data :is(th, td) {
    padding: 0 0.25rem;
  }
  td {
    height: 2.45rem;
    line-height: 1.15;
    cursor: pointer;
  }
  .chosen {
    background: var(--accent-soft);
  }
  td div {
    display: flex;
    gap: 0.45rem;
    align-items: center;
  }
  td button {
    min-height: 1.6rem;
    padding: 0;
    font-weight: 600;
    text-align: left;
  }
  small,
  .gammons span {
    display: block;
    font-size: 0.78rem;
  }
  abbr {
    text-decoration: none;
  }
</style>
