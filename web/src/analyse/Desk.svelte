<!-- The board to set up, and the panels that study it. The address holds the position. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import BoardFrame from '../board/BoardFrame.svelte';
  import { ask } from '../engine/analysis';
  import type { Setup } from '../generated/Setup';
  import type { Step } from '../generated/Step';
  import { go, route } from '../router.svelte';
  import { values } from '../storage/store';
  import { capitalised } from '../ui/format';
  import { report } from '../ui/toasts.svelte';
  import Findings from './Findings.svelte';
  import Situation from './Situation.svelte';
  import { START, Study } from './study.svelte';
  import Tools from './Tools.svelte';

  const KEY = 'analysis';
  const study = new Study();
  /** Whether the address has yet to be read. */
  let opening = $state(true);
  let arrows = $state.raw<Step[]>([]);
  const { game, problem } = $derived(study.shown);

  async function read(text: string): Promise<Setup | undefined> {
    try {
      return await ask((engine) => engine.readPosition(text));
    } catch (error) {
      report(error, 'That position cannot be read');
      return undefined;
    }
  }

  async function paste(text: string): Promise<void> {
    // eXtreme Gammon copies a diagram under its ID.
    const setup = await read(/XGID=\S+/.exec(text)?.[0] ?? text);
    if (setup) study.change(setup);
  }

  async function open(address: string): Promise<void> {
    const setup = address ? await read(address) : await values.get<Setup>(KEY);
    if (address !== route.rest) return;
    study.setup = setup ?? (opening ? START : { ...study.setup });
    opening = false;
  }

  $effect(() => {
    const address = route.rest;
    untrack(() => route.section === 'analyse' && (opening || address !== game.xgid) && void open(address));
  });

  $effect(() => {
    if (opening) return;
    void values.set(KEY, study.setup);
    const path = `analyse/${game.xgid ?? ''}`;
    untrack(() => route.section === 'analyse' && !problem && go(path, { replace: true }));
  });

  function onpaste(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData('text');
    if (text && !(event.target instanceof HTMLInputElement)) void paste(text);
  }
</script>

<svelte:window {onpaste} />

{#if opening}
  <p class="empty">Setting up the board…</p>
{:else}
  <div class="split">
    <BoardFrame {game} arrows={problem ? [] : arrows} onedit={(seat, from, to) => study.shift(seat, from, to)} />
    <aside aria-label="Analysis">
      <Situation {study} />
      {#if problem}<p class="card empty" role="status">{capitalised(problem)}.</p>{/if}
      <Findings {study} bind:arrows />
      <Tools {study} onpaste={paste} />
    </aside>
  </div>
{/if}

<style>
  @media (orientation: landscape) {
    .split > :global(:first-child) {
      position: sticky;
      top: 0;
    }
  }
</style>
