<!-- Plays the position out many times. Without `plays`, the cube is rolled out. -->
<script lang="ts">
  import { jobs, newSeed } from '../engine/jobs.svelte';
  import JobProgress from '../lab/JobProgress.svelte';
  import { capitalised, percent, signed } from '../ui/format';
  import { attempt } from '../ui/toasts.svelte';

  const { xgid, player, plays }: { xgid: string; player: string; plays?: string[] } = $props();

  const TRIALS = [324, 1296, 5184, 20736];
  let trials = $state(1296);
  let depth = $state(1);

  const job = $derived.by(() => {
    const latest = jobs.latest('rollout');
    const here = latest && 'rollout' in latest.spec && latest.spec.rollout.position === xgid;
    return here ? latest : undefined;
  });
  const result = $derived(job?.report?.rollout);
  const lines = $derived(plays ? result?.lines.toSorted((a, b) => b.equity - a.equity) : result?.lines);

  function start(): void {
    const rollout = {
      position: xgid,
      plays: plays ?? [],
      player,
      trials,
      depth,
      cubeless: false,
      stop_early: true,
      seed: newSeed(),
    };
    void attempt(() => jobs.start({ rollout }, 'Rollout'));
  }
</script>

<section class="card stack" aria-label="Rollout">
  {#if job?.state !== 'running'}
    <div class="start small">
      <button
        class="small"
        disabled={plays?.length === 0}
        title="It ends early once the order is settled"
        onclick={start}
      >
        Roll out {plays ? `${plays.length} ticked` : 'the cube'}
      </button>
      <select aria-label="Games" bind:value={trials}>
        {#each TRIALS as count (count)}<option value={count}>{count} games</option>{/each}
      </select>
      <select aria-label="Depth within the games" bind:value={depth}>
        {#each [1, 2, 3] as option (option)}<option value={option}>depth {option}</option>{/each}
      </select>
    </div>
  {/if}
  {#if job}<JobProgress {job} />{/if}
  {#if lines}
    {#if result?.action}<b>{capitalised(result.action)}</b>{/if}
    <table class="data">
      <thead>
        <tr><th>Rolled out</th><th class="num">Win</th><th class="num">Equity, 95%</th><th class="num">Games</th></tr>
      </thead>
      <tbody>
        {#each lines as line (line.text)}
          <tr>
            <td>{line.text}</td>
            <td class="num">{percent(line.probs[0])}</td>
            <td class="num">{signed(line.equity)} <small class="faint">±{line.margin?.toFixed(3)}</small></td>
            <td class="num faint">{line.trials}</td>
          </tr>
        {/each}
      </tbody>
    </table>
  {/if}
</section>

<style>
  section.stack {
    gap: 0.5rem;
    padding: 0.7rem 0.8rem;
  }
  .start {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4rem;
  }
  button {
    flex: 1 0 auto;
    white-space: nowrap;
  }
  select {
    min-height: 2rem;
    padding: 0 0.2rem;
  }
  table.data :is(th, td) {
    padding-inline: 0.25rem;
  }
</style>
