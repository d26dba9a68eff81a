<!-- A form that leads into a room, and says so if it cannot. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { messageOf } from '../ui/toasts.svelte';
  import NameField from './NameField.svelte';

  interface Props {
    action: string;
    run: () => Promise<void>;
    asksName?: boolean;
    children?: Snippet;
  }
  const { action, run, asksName = false, children }: Props = $props();

  let isBusy = $state(false);
  let failure = $state('');

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    [isBusy, failure] = [true, ''];
    await run().catch((error) => (failure = messageOf(error)));
    isBusy = false;
  }
</script>

<form class="stack" onsubmit={submit}>
  {#if asksName}<NameField />{/if}
  {@render children?.()}
  {#if failure}<p role="alert">{failure}</p>{/if}
  <button class="primary" disabled={isBusy}>{action}</button>
</form>

<style>
  p {
    color: var(--alarm);
    overflow-wrap: anywhere;
  }
  button {
    min-height: 2.9rem;
  }
</style>
