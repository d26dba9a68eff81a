<script lang="ts">
  import { attempt } from '../ui/toasts.svelte';
  import { OWN_SERVER, serverAt } from './link';
  import { keepProfile, profile } from './profile.svelte';

  let typed = $derived(profile.server ?? '');

  function choose(event: SubmitEvent): void {
    event.preventDefault();
    void attempt(() => {
      const server = typed.trim() ? serverAt(typed) : OWN_SERVER;
      profile.server = server === OWN_SERVER ? undefined : server;
      return keepProfile();
    });
  }
</script>

<form class="card stack" aria-label="Server" onsubmit={choose}>
  <h3>Server</h3>
  <div class="row">
    <input
      aria-label="Server’s address"
      placeholder="This one"
      inputmode="url"
      autocapitalize="off"
      spellcheck="false"
      bind:value={typed}
    />
    <button disabled={typed === (profile.server ?? '')}>Use</button>
  </div>
  <p class="faint small">
    {profile.server
      ? 'Clear the address to use this one’s rooms.'
      : 'To use a club’s rooms, give the address of its Tavola server.'}
  </p>
</form>

<style>
  input {
    flex: 1 1 0;
  }
</style>
