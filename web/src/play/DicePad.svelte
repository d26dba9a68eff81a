<!-- Real dice, entered one at a time by button or by key. -->
<script lang="ts">
  import { isShortcut } from '../ui/keys';
  import { toast } from '../ui/toasts.svelte';
  import type { Match } from './match.svelte';

  const { match }: { match: Match } = $props();

  let first = $state<number>();

  function enter(die: number): void {
    const [earlier, { mover }] = [first, match.view.game];
    first = earlier ? undefined : die;
    if (!earlier) return;
    if (!mover && earlier === die) toast('The dice are equal: both throw again.');
    else match.act(mover ?? (earlier > die ? 'first' : 'second'), { dice: [earlier, die] });
  }

  function press(event: KeyboardEvent): void {
    if (!isShortcut(event)) return;
    if (/^[1-6]$/.test(event.key)) enter(Number(event.key));
    else if (event.key === 'Backspace' || event.key === 'Escape') first = undefined;
  }
</script>

<svelte:window onkeydown={press} />

<div role="group" aria-label="Real dice">
  {#each [1, 2, 3, 4, 5, 6] as die (die)}
    <button class={{ primary: die === first }} onclick={() => enter(die)}>{die}</button>
  {/each}
  <button class="quiet" aria-label="Clear" title="Clear" disabled={!first} onclick={() => (first = undefined)}>
    ⌫
  </button>
</div>

<style>
  div {
    display: flex;
    gap: 0.3rem;
  }
  button {
    flex: 1;
    min-height: 2.9rem;
    padding: 0;
    font-size: 1.1rem;
  }
</style>
