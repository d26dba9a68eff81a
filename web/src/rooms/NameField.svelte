<script lang="ts">
  import { keepProfile, profile } from './profile.svelte';

  let { input = $bindable() }: { input?: HTMLInputElement } = $props();
</script>

<label class="field">
  Your name
  <input
    required
    maxlength="24"
    autocomplete="nickname"
    placeholder="As your friend will see it"
    bind:this={input}
    bind:value={profile.name}
    onchange={keepProfile}
  />
</label>
