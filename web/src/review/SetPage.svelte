<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash-2';
  import Board from '../board/Board.svelte';
  import { ask } from '../engine/lab';
  import { go, href } from '../router.svelte';
  import Confirm from '../ui/Confirm.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import { attempt } from '../ui/toasts.svelte';
  import { type KeptSet, downloadSet, sets } from './sets.svelte';

  const { id }: { id: string } = $props();

  const PAGE = 24;
  const set = $derived(sets.all.find((one) => one.id === id));
  let pasted = $state('');
  let listed = $state(PAGE);
  let deleting = $state(false);

  const add = ({ name }: KeptSet) =>
    attempt(async () => {
      await sets.add(name, await sets.read(pasted));
      pasted = '';
    });
  const leaveOut = (kept: KeptSet, xgid: string) =>
    sets.keep({ ...kept, positions: kept.positions.filter((position) => position.xgid !== xgid) });
</script>

{#if set}
  <div class="spread">
    <h2>{set.name}</h2>
    <div class="row">
      {#if set.positions.length > 0}<a class="button primary" href={href(`review/drill/${id}`)}>Drill</a>{/if}
      <button onclick={() => attempt(() => downloadSet(set))}>Download</button>
      <button class="danger" onclick={() => (deleting = true)}>Delete…</button>
    </div>
  </div>
  <div class="cards">
    {#each set.positions.slice(0, listed) as { xgid, comment }, place (xgid)}
      <div class="card stack">
        <a href={href(`analyse/${xgid}`)} aria-label="Analyse position {place + 1}" title="Analyse">
          {#await ask('question', { position: xgid, steps: [] }) then { view }}<Board game={view} />{/await}
        </a>
        <p class="small">
          <span>{comment}</span>
          <IconButton icon={Trash} label="Remove position {place + 1}" onclick={() => leaveOut(set, xgid)} />
        </p>
      </div>
    {/each}
    <form class="card stack" onsubmit={(event) => (event.preventDefault(), add(set))}>
      <label class="field">
        XGIDs or GNU IDs, one a line <textarea rows="4" required bind:value={pasted}></textarea>
      </label>
      <button>Add</button>
      <p class="faint small">You can also add the position on the board from a match’s menu.</p>
    </form>
  </div>
  {#if set.positions.length > listed}<button onclick={() => (listed += PAGE)}>Show more</button>{/if}
  {#if deleting}
    <Confirm
      title="Delete this set?"
      text="{set.name} and its comments will be gone."
      run={() => sets.remove(id).then(() => go('review/drills'))}
      onclose={() => (deleting = false)}
    />
  {/if}
{:else}
  <p class="empty">There is no such set.</p>
{/if}

<style>
  h2,
  span {
    overflow-wrap: anywhere;
  }
  div.card {
    gap: 0.3rem;
    padding: 0.5rem;
  }
  div.card a {
    aspect-ratio: var(--aspect);
  }
  div.card p {
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding-left: 0.4rem;
  }
</style>
