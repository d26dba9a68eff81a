<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import IconButton from '../ui/IconButton.svelte';
  import { dismiss, messages } from '../ui/toasts.svelte';

  let tray: HTMLElement;
  // Showing it anew puts it above any dialog.
  $effect(() => {
    tray.togglePopover(false);
    tray.togglePopover(messages.toasts.length > 0);
  });
</script>

<section bind:this={tray} popover="manual" aria-label="Messages">
  {#each messages.toasts as { text, alarming } (text)}
    <div class={['card', { alarming }]} role="alert">
      <span>{text}</span>
      <IconButton icon={X} label="Dismiss" onclick={() => dismiss(text)} />
    </div>
  {/each}
</section>
<div class="sr-only" aria-live="polite" data-announcements>
  {#each messages.announced as { id, text } (id)}<p>{text}</p>{/each}
</div>

<style>
  section {
    inset: auto 0 calc(var(--footer) + 0.6rem);
    max-width: min(34rem, 100vw - 1rem);
    padding: 0;
    overflow: visible;
    color: inherit;
    background: none;
    border: 0;
  }
  .card {
    display: flex;
    gap: 0.5rem;
    align-items: center;
    justify-content: space-between;
    padding: 0.2rem 0.2rem 0.2rem 1rem;
    margin-top: 0.4rem;
    overflow-wrap: anywhere;
    border-left: 4px solid var(--accent);
    box-shadow: var(--shadow);
  }
  .alarming {
    border-left-color: var(--alarm);
  }
  /* Clear of the board. */
  @media (orientation: landscape) {
    section {
      inset: 0 3.3rem auto auto;
    }
  }
</style>
