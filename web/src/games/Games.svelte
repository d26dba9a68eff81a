<!-- #/games/GAME/PART -->
<script lang="ts">
  import { route } from '../router.svelte';
  import Tabs from '../ui/Tabs.svelte';
  import About from './About.svelte';
  import Collection from './Collection.svelte';
  import { desk, takeUp } from './desk.svelte';
  import Editor from './Editor.svelte';
  import { kitNamed } from './kits';
  import Shelf from './Shelf.svelte';
  import Table from './Table.svelte';

  const [name = '', part = '', ...position] = $derived(route.rest.split('/'));
  const kit = $derived(kitNamed(name));
  const tabs = $derived(
    Object.entries({ '': 'Play', '/review': 'Review', '/setup': 'Set up', '/about': 'About' }).map(([end, label]) => ({
      path: `games/${name}${end}`,
      label,
    })),
  );

  $effect(() => {
    if (kit) document.title = `${kit.title} · Tavola`;
  });
</script>

{#snippet failed(error: Error)}
  <p class="empty" role="alert">
    This could not be loaded ({error.message}). <button onclick={() => location.reload()}>Reload</button>
  </p>
{/snippet}

{#if kit}
  <div class="head">
    <h2>{kit.title}</h2>
    <Tabs label={kit.title} {tabs} current="games/{name}{part && `/${part === 'file' ? 'review' : part}`}" />
  </div>
  {#key `${route.rest} ${desk.changes}`}
    {#if part === 'about'}
      <About {kit} />
    {:else if part === 'setup'}
      {#await takeUp(kit, 'play') then sitting}
        <Editor {kit} given={position.join('/') || (sitting?.latest.position ?? '')} />
      {:catch error}{@render failed(error)}{/await}
    {:else if part === 'file'}
      <Collection {kit} />
    {:else}
      {#await takeUp(kit, part === 'review' ? 'review' : 'play')}
        <p class="empty">Setting out the board…</p>
      {:then sitting}
        {#if sitting}<Table {sitting} />{:else}<Collection {kit} />{/if}
      {:catch error}{@render failed(error)}{/await}
    {/if}
  {/key}
{:else}
  <div class="page"><Shelf /></div>
{/if}

<style>
  .head {
    display: flex;
    gap: 0 clamp(0.4rem, 2vw, 1.5rem);
    align-items: center;
    justify-content: center;
    padding: 0 0.6rem 0.5rem;
  }
  @media (width < 480px) {
    .head {
      justify-content: space-between;
      font-size: 0.9rem;
    }
    h2 {
      font-size: 1.05rem;
    }
    .head :global(a) {
      padding-inline: 0.5rem;
    }
  }
</style>
