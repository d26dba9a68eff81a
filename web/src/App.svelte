<script lang="ts">
  import type { Rules } from './generated/Rules';
  import { Match } from './match.svelte';
  import Modal from './panels/Modal.svelte';
  import NewMatch from './panels/NewMatch.svelte';
  import Play from './Play.svelte';
  import { stakes } from './wording';

  let match = $state.raw<Match>();
  let unreadable = $state<string>();
  let choosing = $state(false);

  try {
    match = Match.restore();
  } catch (error) {
    unreadable = String(error);
  }

  function start(rules: Rules, opponent: string): void {
    match?.close();
    match = Match.start(rules, opponent);
    choosing = false;
  }
</script>

<header>
  <img src="icon.svg" alt="" width="28" height="28" />
  <h1>Tavola</h1>
  {#if match}
    <span class="faint">{stakes(match.view.game.rules)}</span>
    <button onclick={() => (choosing = true)}>New match</button>
  {/if}
</header>

{#if match}
  {#key match}<Play {match} onnew={() => (choosing = true)} />{/key}
  {#if choosing}
    <Modal title="New match" onclose={() => (choosing = false)}>
      <NewMatch current={match} onstart={start} oncancel={() => (choosing = false)} />
    </Modal>
  {/if}
{:else}
  <main class="card">
    <h2>Play backgammon</h2>
    {#if unreadable}
      <p role="alert">Your last match could not be opened, and starting another replaces it. {unreadable}</p>
    {/if}
    <NewMatch onstart={start} />
  </main>
{/if}

<style>
  header {
    display: flex;
    gap: 0.6rem;
    align-items: center;
    height: 3.6rem;
    padding: 0 0.8rem;
  }
  h1 {
    margin: 0 0.4rem 0 0;
    font:
      600 1.4rem Georgia,
      serif;
  }
  button {
    min-height: 2.4rem;
    margin-left: auto;
    white-space: nowrap;
  }
  main {
    width: min(28rem, 100vw - 1.5rem);
    padding: 1.25rem;
    margin: 1vh auto;
  }
</style>
