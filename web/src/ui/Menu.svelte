<!-- A button that opens a list of commands. With an icon it shows no text. -->
<script lang="ts">
  import type { Component } from 'svelte';
  import IconButton from './IconButton.svelte';
  import { attempt } from './toasts.svelte';

  export interface MenuItem {
    label: string;
    run: () => unknown;
    disabled?: boolean;
    /** For one of several choices. */
    chosen?: boolean;
    /** Begins a group. */
    divided?: boolean;
  }
  const { label, icon, items }: { label: string; icon?: Component; items: MenuItem[] } = $props();

  const id = $props.id();
  const MARGIN = 6;
  let list: HTMLElement;

  function open(event: MouseEvent & { currentTarget: HTMLElement }): void {
    const button = event.currentTarget.getBoundingClientRect();
    // The list has no size until the click has opened it.
    requestAnimationFrame(() => {
      const { offsetWidth: width, offsetHeight: height } = list;
      const below = button.bottom + height + MARGIN < innerHeight;
      list.style.left = `${Math.max(MARGIN, button.right - width)}px`;
      list.style.top = `${below ? button.bottom + 2 : Math.max(MARGIN, button.top - height - 2)}px`;
    });
  }

  function choose(item: MenuItem): void {
    list.hidePopover();
    void attempt(item.run);
  }
</script>

{#if icon}
  <IconButton {icon} {label} popovertarget={id} onclick={open} />
{:else}
  <button type="button" popovertarget={id} onclick={open}>{label}</button>
{/if}
<div bind:this={list} {id} popover="auto" role="group" aria-label={label}>
  {#each items as item (item.label)}
    {#if item.divided}<hr />{/if}
    <button
      type="button"
      class="quiet"
      disabled={item.disabled}
      aria-pressed={item.chosen}
      onclick={() => choose(item)}
    >
      {item.label}
    </button>
  {/each}
</div>

<style>
  div {
    inset: auto;
    max-height: calc(100dvh - 12px);
    padding: 0.3rem;
    margin: 0;
    font-weight: 400;
    background: var(--card);
    border: 1px solid var(--rule);
    border-radius: var(--radius);
    box-shadow: var(--shadow);
  }
  div button {
    display: flex;
    gap: 1.5rem;
    justify-content: space-between;
    width: 100%;
    min-height: 2.3rem;
    white-space: nowrap;
  }
  [aria-pressed='true']::after {
    color: var(--accent);
    content: '✓' / '';
  }
  hr {
    margin: 0.25rem 0;
    border: 0;
    border-top: 1px solid var(--rule);
  }
</style>
