<!-- Links to the parts of a screen. -->
<script lang="ts">
  import { href } from '../router.svelte';

  interface Props {
    label: string;
    tabs: { path: string; label: string }[];
    current: string;
  }
  const { label, tabs, current }: Props = $props();
</script>

<nav aria-label={label}>
  {#each tabs as tab (tab.path)}
    <a href={href(tab.path)} aria-current={tab.path === current ? 'page' : undefined}>{tab.label}</a>
  {/each}
</nav>

<style>
  nav {
    display: flex;
    flex: none;
    overflow-x: auto;
    box-shadow: inset 0 -1px var(--rule);
    scrollbar-width: none;
  }
  a {
    padding: 0.55rem clamp(0.45rem, 1.8vw, 1rem);
    color: var(--faint);
    text-decoration: none;
    white-space: nowrap;
    border-bottom: 2px solid transparent;
    outline-offset: -2px;
  }
  a:hover,
  a[aria-current] {
    color: var(--ink);
  }
  a[aria-current] {
    border-color: var(--accent);
  }
</style>
