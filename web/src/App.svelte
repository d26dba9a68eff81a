<script lang="ts">
  import Gear from '@lucide/svelte/icons/settings';
  import Background from './Background.svelte';
  import { sizeOf } from './board/geometry';
  import { href, route } from './router.svelte';
  import { SCREENS } from './routes';
  import { settings, storeSettings } from './settings.svelte';
  import Toasts from './shell/Toasts.svelte';
  import IconButton from './ui/IconButton.svelte';
  import { log } from './ui/log';
  import { report } from './ui/toasts.svelte';

  const screen = $derived(SCREENS.find(({ section }) => section === route.section));
  let adjusting = $state(false);

  $effect(() => {
    const { style, dataset } = document.documentElement;
    const { width, height } = sizeOf(settings.view);
    dataset.theme = settings.theme;
    style.setProperty('--aspect', String(width / height));
    style.setProperty('--pace', `${settings.animate ? 0.24 / settings.speed : 0}s`);
    try {
      storeSettings();
    } catch (error) {
      report(error, 'Your settings cannot be remembered');
    }
  });

  $effect(() => {
    document.title = screen?.card ? `${screen.title} · Tavola` : 'Tavola';
    log(`Opened ${screen?.title}`);
    scrollTo(0, 0);
  });
</script>

<header>
  <h1><a href={href('')}><img src="icon.svg" alt="" width="28" height="28" />Tavola</a></h1>
  <nav aria-label="Main">
    {#each SCREENS as { section, title, card } (section)}
      {#if card}
        <a href={href(section)} aria-current={section === route.section ? 'page' : undefined}>
          <card.icon size={19} />{title}
        </a>
      {/if}
    {/each}
  </nav>
  <IconButton icon={Gear} label="Settings" onclick={() => (adjusting = true)} />
</header>

<main>
  {#await screen?.load() then loaded}
    {#if loaded}
      <loaded.default />
    {:else}
      <p class="empty">There is no such page. <a href={href('')}>Go home</a></p>
    {/if}
  {:catch error}
    <p class="empty" role="alert">
      This screen could not be loaded ({error.message}).
      <button onclick={() => location.reload()}>Reload</button>
    </p>
  {/await}
</main>

{#if adjusting}
  {#await import('./shell/Settings.svelte') then loaded}<loaded.default onclose={() => (adjusting = false)} />{/await}
{/if}
<Background />
<Toasts />

<style>
  header {
    display: flex;
    gap: 1.5rem;
    align-items: center;
    justify-content: space-between;
    height: var(--header);
    padding: 0 0.5rem 0 0.9rem;
  }
  h1 {
    margin: 0;
    font: 600 1.35rem var(--serif);
  }
  a {
    display: flex;
    gap: 0.5rem;
    align-items: center;
    color: inherit;
    text-decoration: none;
  }
  nav {
    display: flex;
    flex: 1;
    gap: 0.2rem;
  }
  nav a {
    padding: 0.45rem 0.8rem;
    color: var(--faint);
    border-radius: 0.6rem;
  }
  nav a:hover {
    color: var(--ink);
  }
  nav a[aria-current] {
    color: var(--accent);
    background: var(--accent-soft);
  }
  main a {
    display: inline;
    color: var(--accent);
  }
  @media (width < 720px) {
    header {
      gap: 0.5rem;
    }
    nav a {
      padding-inline: 0.5rem;
    }
  }
  @media (width < 720px) and (orientation: portrait) {
    nav {
      position: fixed;
      inset: auto 0 0;
      z-index: 5;
      height: var(--footer);
      background: var(--card);
      border-top: 1px solid var(--rule);
    }
    nav a {
      flex: 1;
      flex-direction: column;
      gap: 0.1rem;
      justify-content: center;
      padding: 0;
      font-size: 0.72rem;
    }
    nav a[aria-current] {
      font-weight: 700;
      background: none;
    }
  }
  /* A phone on its side needs all its height for the board. */
  @media (orientation: landscape) and (height < 500px) {
    header {
      position: fixed;
      inset: 0 auto 0 0;
      flex-direction: column;
      gap: 0.3rem;
      width: 3rem;
      height: auto;
      padding: 0.5rem 0 0.2rem;
    }
    header a {
      gap: 0;
      font-size: 0;
    }
    nav {
      flex-direction: column;
    }
    nav a {
      padding: 0.6rem;
    }
    main {
      margin-left: 2.4rem;
    }
  }
</style>
