<!-- A review's graph, each side's accuracy, and the turning points. -->
<script lang="ts">
  import type { BySeat } from '../generated/BySeat';
  import { accuracy } from '../generated/tavola_games_wasm';
  import { SEATS } from '../table';
  import { percent } from '../ui/format';
  import Disc from './Disc.svelte';
  import { isDark } from './kits';
  import type { Sitting } from './sitting.svelte';

  interface Accuracy {
    decisions: number;
    mean_loss: { mean: number };
    errors: number;
    blunders: number;
  }
  const { sitting }: { sitting: Sitting } = $props();

  const [HEIGHT, INSET] = [64, 5];
  let width = $state(300);
  const { kit, entries, judged } = $derived(sitting);
  const done = $derived(judged.flatMap((move, place) => (move ? [{ ...move, at: place + 1 }] : [])));
  const total = $derived(entries.filter(({ kind }) => kind === 'move').length);
  const sides: BySeat<Accuracy> = $derived(JSON.parse(accuracy(JSON.stringify(done))));
  const turns = $derived(done.filter((move) => move.turning_point));

  const x = (at: number): number => INSET + ((width - 2 * INSET) * at) / entries.length;
  /** White's share is below the line. */
  const y = ({ seat, played }: (typeof done)[number]): number =>
    INSET + (HEIGHT - 2 * INSET) * (isDark(kit, seat) ? played.chance : 1 - played.chance);
  const line = $derived(done.map((move) => `${x(move.at)},${y(move)}`).join(' '));
  const [first, last] = $derived([done[0], done.at(-1)]);

  function pick({ buttons, offsetX }: PointerEvent): void {
    if (buttons === 1) sitting.show(Math.round(((offsetX - INSET) / (width - 2 * INSET)) * entries.length));
  }
</script>

<section class="card" aria-label="Review">
  <div bind:clientWidth={width}>
    <svg
      height={HEIGHT}
      role="img"
      aria-label="Each side's chances, move by move"
      onpointerdown={pick}
      onpointermove={pick}
    >
      {#if first && last}
        <polygon points="0,{HEIGHT} 0,{y(first)} {line} {width},{y(last)} {width},{HEIGHT}" fill="#f7f1e1" />
      {/if}
      <path d="M0 {HEIGHT / 2}H{width}" stroke="#888" stroke-dasharray="3" />
      <path d="M{x(sitting.at)} 0V{HEIGHT}" stroke="#2f9bff" stroke-width="2" />
      {#each done.filter(({ mark }) => mark) as move (move.at)}
        <circle cx={x(move.at)} cy={y(move)} r={move.mark === 'blunder' ? 4.5 : 3} fill="#e2583e" stroke="#fff" />
      {/each}
    </svg>
  </div>
  {#if done.length < total}<progress aria-label="Moves judged" value={done.length} max={total}></progress>{/if}
  <table class="data">
    <thead>
      <tr><th>Player</th><th class="num">Mean loss</th><th class="num">Errors</th><th class="num">Blunders</th></tr>
    </thead>
    <tbody>
      {#each SEATS as seat (seat)}
        {const { decisions, mean_loss, errors, blunders } = $derived(sides[seat])}
        <tr>
          <td><Disc {kit} {seat} /> {kit.sides[seat]}</td>
          <td class="num">{decisions ? percent(mean_loss.mean) : '–'}</td>
          <td class="num">{errors}</td>
          <td class="num">{blunders}</td>
        </tr>
      {/each}
    </tbody>
  </table>
  {#if turns.length > 0}
    <div class="turns" role="group" aria-label="Turning points">
      <span class="faint small">Turning points</span>
      {#each turns as { at, seat, played } (at)}
        <button class="small" onclick={() => sitting.show(at)}><Disc {kit} {seat} />{played.move}</button>
      {/each}
    </div>
  {/if}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.2rem;
    padding: 0.5rem;
  }
  svg {
    display: block;
    width: 100%;
    touch-action: pan-y;
    cursor: pointer;
    background: #2b2a2a;
    border: 1px solid var(--rule);
    border-radius: 0.4rem;
  }
  svg * {
    pointer-events: none;
  }
  table.data :is(th, td) {
    padding-block: 0.1rem;
  }
  .turns {
    display: flex;
    gap: 0.3rem;
    align-items: center;
    overflow-x: auto;
    scrollbar-width: thin;
  }
  .turns > * {
    flex: none;
  }
</style>
