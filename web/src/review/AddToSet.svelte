<script lang="ts">
  import Modal from '../ui/Modal.svelte';
  import { attempt, toast } from '../ui/toasts.svelte';
  import { sets } from './sets.svelte';

  const { xgid, comment = '', onclose }: { xgid: string; comment?: string; onclose: () => void } = $props();
  let name = $state('');
  let note = $derived(comment);

  const add = (title: string) =>
    attempt(async () => {
      const positions = (await sets.read(xgid)).map((position) => ({ ...position, comment: note.trim() }));
      toast(`Added to ${(await sets.add(title, positions)).name}.`);
      onclose();
    });
</script>

<Modal title="Add to a set" {onclose}>
  <form class="stack" onsubmit={(event) => (event.preventDefault(), add(name))}>
    <label class="field">Comment, shown with the answer <textarea rows="2" bind:value={note}></textarea></label>
    {#if sets.all.length > 0}
      <div class="row">
        {#each sets.all as set (set.id)}<button type="button" onclick={() => add(set.name)}>{set.name}</button>{/each}
      </div>
    {/if}
    <label class="field">Name of a new set <input required maxlength="60" bind:value={name} /></label>
    <button class="primary">Add to the new set</button>
  </form>
</Modal>
