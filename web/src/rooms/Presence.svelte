<!-- Whether a player is there, and their clock. -->
<script lang="ts">
  import type { Seat } from '../generated/Seat';
  import type { Room } from './room.svelte';

  const { room, seat }: { room: Room; seat: Seat } = $props();

  const SHORT_SECONDS = 20;
  const { present, has_left, seconds_left } = $derived(room.view);
  const isRunning = $derived(!!seconds_left && room.decider === seat && !has_left.first && !has_left.second);
  let now = $state(0);
  const seconds = $derived(
    Math.ceil(Math.max(0, (seconds_left?.[seat] ?? 0) - (isRunning ? Math.max(0, now - room.readAt) / 1000 : 0))),
  );

  $effect(() => {
    if (!isRunning || !room.isConnected) return;
    const timer = setInterval(() => (now = performance.now()), 200);
    return () => clearInterval(timer);
  });
</script>

{#if has_left[seat] || (!present[seat] && room.isConnected)}
  <span class="chip">{has_left[seat] ? 'Has left' : 'Away'}</span>
{:else if room.isConnected}
  <span class="dot" role="img" aria-label="Here" title="Here"></span>
{/if}
{#if seconds_left}
  <span class={['clock', { running: isRunning, short: seconds <= SHORT_SECONDS }]} role="timer">
    {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, '0')}
  </span>
{/if}

<style>
  .dot {
    flex: none;
    width: 0.6rem;
    height: 0.6rem;
    margin-right: 0.3rem;
    background: var(--good);
    border-radius: 50%;
  }
  .chip {
    color: var(--warn);
  }
  .clock {
    padding: 0 0.55rem;
    font-size: 1.25rem;
    font-weight: 600;
    font-variant-numeric: tabular-nums;
    background: var(--raised);
    border-radius: 0.45rem;
  }
  .running {
    color: var(--on-accent);
    background: var(--accent);
  }
  .running.short {
    background: var(--alarm);
  }
</style>
