<script lang="ts">
  import type { Rung } from '../generated/Rung';
  import Modal from '../ui/Modal.svelte';
  import { toast } from '../ui/toasts.svelte';
  import Copyable from './Copyable.svelte';
  import { keepProfile, profile } from './profile.svelte';
  import { gameTitle } from './wording';

  const { game, ladder }: { game: string; ladder: Promise<{ rungs: Rung[] }> } = $props();

  let isShowingKey = $state(false);
  let pasted = $state('');

  async function adopt(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    [profile.key, pasted, isShowingKey] = [pasted.trim(), '', false];
    await keepProfile();
    toast('That is your key now. Play under the name that it owns.');
  }
</script>

<section class="card stack" aria-label="Ladder">
  <div class="spread">
    <h3>{gameTitle(game)} ladder</h3>
    <button class="small" onclick={() => (isShowingKey = true)}>Your key</button>
  </div>
  {#await ladder}
    <p class="faint small">Asking the server…</p>
  {:then { rungs }}
    {#if rungs.length > 0}
      <table class="data">
        <thead><tr><th>Player</th><th class="num">Rating</th><th class="num">Matches</th></tr></thead>
        <tbody>
          {#each rungs as { name, rating, matches }, index (index)}
            <tr class={{ own: name === profile.name.trim() }}>
              <td><span class="faint">{index + 1}.</span> {name}</td>
              <td class="num">{rating}</td>
              <td class="num faint">{matches}</td>
            </tr>
          {/each}
        </tbody>
      </table>
    {:else}
      <p class="faint small">Nobody has played a rated match here yet.</p>
    {/if}
  {:catch}
    <p class="faint small">The ladder needs a server.</p>
  {/await}
</section>

{#if isShowingKey}
  <Modal title="Your ladder key" onclose={() => (isShowingKey = false)}>
    <form class="stack" onsubmit={adopt}>
      <p class="faint">
        A name on the ladder belongs to the key that first used it. Keep yours secret, and paste it on another device to
        play under your name there.
      </p>
      <Copyable label="This device’s key" text={profile.key} oncopy={keepProfile} />
      <label class="field">
        A key from another device
        <input required pattern={'\\s*\\S{16,200}\\s*'} title="At least 16 characters" bind:value={pasted} />
      </label>
      <p class="faint small">It replaces this device’s key, so copy that first if it owns a name.</p>
      <button disabled={!pasted}>Use that key</button>
    </form>
  </Modal>
{/if}

<style>
  td {
    overflow-wrap: anywhere;
  }
  .own {
    font-weight: 600;
    background: var(--accent-soft);
  }
</style>
