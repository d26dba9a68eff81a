<script lang="ts">
  import { tableReady } from '../table';
  import { messageOf } from '../ui/toasts.svelte';
  import Desk from './Desk.svelte';
</script>

{#await tableReady() then}
  <Desk />
{:catch error}
  <p class="empty" role="alert">The board could not be loaded: {messageOf(error)}</p>
{/await}
