<!-- Each entrant's rating, as a dot within its 95% interval. -->
<script lang="ts">
  import type { Placing } from '../generated/lab/Placing';
  import { signed } from '../ui/format';

  const { standings }: { standings: Placing[] } = $props();

  const rated = $derived(standings.filter(({ played }) => played > 0));
  const [low, high] = $derived([
    Math.min(...rated.map(({ elo }) => elo)) - 80,
    Math.max(...rated.map(({ elo }) => elo)) + 80,
  ]);
  const across = (elo: number): number => Math.max(0, Math.min(100, (100 * (elo - low)) / (high - low)));
</script>

<p class="faint small">Elo, with its 95% interval</p>
<ol aria-label="Standings">
  {#each rated as { name, elo, margin } (name)}
    <li>
      <span class="name">{name}</span>
      <span class="track">
        <span class="range" style:left="{across(elo - margin)}%" style:right="{100 - across(elo + margin)}%"></span>
        <span class="dot" style:left="{across(elo)}%"></span>
      </span>
      <b class="num">{signed(elo, 0)}</b>
    </li>
  {/each}
</ol>

<style>
  ol {
    padding: 0;
    margin: -0.4rem 0 0;
    font-size: 0.9rem;
  }
  li {
    display: grid;
    grid-template-columns: 7.5rem 1fr 3.2rem;
    gap: 0.5rem;
    align-items: center;
    min-height: 1.7rem;
  }
  .name {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .track {
    position: relative;
    height: 1px;
    background: var(--rule);
  }
  .track span {
    position: absolute;
    top: -5px;
    height: 11px;
    background: var(--accent);
    border-radius: 6px;
    transition: all 0.25s;
  }
  .range {
    opacity: 0.25;
  }
  .dot {
    width: 11px;
    margin-left: -5px;
  }
</style>
