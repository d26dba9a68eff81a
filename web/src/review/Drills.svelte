<!-- What there is to drill: the user's own blunders, and sets of positions. -->
<script lang="ts">
  import type { SetPosition } from '../generated/lab/SetPosition';
  import { go, href } from '../router.svelte';
  import { attempt } from '../ui/toasts.svelte';
  import Aliases from './Aliases.svelte';
  import { BLUNDERS, LEARNED, type Results, ownBlunders, results } from './drills';
  import { chooseAndOpen } from './dropping';
  import { downloadSet, sets } from './sets.svelte';
  import { counted } from './words';

  let known = $state.raw<Results>({});
  let name = $state('');
  const blunders = $derived(ownBlunders());
  void results().then((kept) => (known = kept));

  const make = () => attempt(async () => go(`review/set/${(await sets.add(name, [])).id}`));
</script>

{#snippet learned(positions: SetPosition[])}
  {const count = $derived(positions.filter(({ xgid }) => (known[xgid]?.streak ?? 0) >= LEARNED).length)}
  <label class="faint small" title="Learned is right {LEARNED} times running">
    {counted(positions.length, 'position')}, {count} learned
    <progress value={count} max={positions.length || 1}></progress>
  </label>
{/snippet}

<section class="card stack">
  <div class="spread">
    <h2>Your blunders</h2>
    <Aliases />
  </div>
  {#if blunders.length > 0}
    {@render learned(blunders)}
    <div class="row">
      <a class="button primary" href={href(`review/drill/${BLUNDERS}`)}>Drill your blunders</a>
      <button onclick={() => attempt(() => downloadSet({ name: 'Blunders', positions: blunders }))}>
        Download as a set
      </button>
    </div>
  {:else}
    <p class="faint">The blunders of your reviewed matches gather here, to be asked again until you get them right.</p>
  {/if}
</section>

<h2>Sets of positions</h2>
<div class="cards">
  {#each sets.all as set (set.id)}
    <section class="card stack">
      <h3>{set.name}</h3>
      {@render learned(set.positions)}
      <div class="row">
        {#if set.positions.length > 0}<a class="button primary" href={href(`review/drill/${set.id}`)}>Drill</a>{/if}
        <a class="button" href={href(`review/set/${set.id}`)}>Open</a>
      </div>
    </section>
  {/each}
  <form class="card stack" onsubmit={(event) => (event.preventDefault(), make())}>
    <label class="field">
      Name of a new set <input required maxlength="60" placeholder="Back games" bind:value={name} />
    </label>
    <div class="row">
      <button>Make the set</button>
      <button type="button" onclick={() => attempt(chooseAndOpen)}>Import…</button>
    </div>
  </form>
</div>

<style>
  h3 {
    overflow-wrap: anywhere;
  }
  .cards .row {
    margin-top: auto;
  }
</style>
