<!-- The judge's best moves. A click plays one. -->
<script lang="ts">
  import type { Line } from '../generated/games/Line';
  import { percent, signed } from '../ui/format';
  import type { Sitting } from './sitting.svelte';

  let { sitting, lines, pointedAt = $bindable() }: { sitting: Sitting; lines?: Line[]; pointedAt: number } = $props();
</script>

<section class={['card', sitting.mode]} aria-label="Best moves">
  {#each lines ?? [] as { move, line, exact, chance, score, depth }, place (move)}
    <button
      class="quiet small"
      title="{signed(score, 2)} {sitting.kit.unit}, at depth {depth}"
      aria-current={place === pointedAt}
      disabled={!sitting.mayMove}
      onpointerenter={() => (pointedAt = place)}
      onfocus={() => (pointedAt = place)}
      onclick={() => sitting.play(move)}
    >
      <b>{move}</b>
      <span class="faint">{line.slice(1).join(' ')}</span>
      {exact ?? percent(chance, 0)}
    </button>
  {:else}
    <p class="faint small">Thinking…</p>
  {/each}
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    min-height: calc(5.8rem + 2px);
    padding: 0.2rem;
  }
  section button {
    gap: 0.6rem;
    min-height: 1.8rem;
    white-space: nowrap;
  }
  section button[aria-current='true'] {
    background: var(--raised);
  }
  span {
    flex: 1;
    width: 0;
    overflow: hidden;
    text-align: left;
    text-overflow: ellipsis;
  }
  p {
    margin: auto;
  }
  @media (orientation: portrait) {
    .review {
      order: 1;
    }
  }
</style>
