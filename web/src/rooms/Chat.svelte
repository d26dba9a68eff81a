<!-- What the players say, among what the room announces. -->
<script lang="ts">
  import Send from '@lucide/svelte/icons/send-horizontal';
  import IconButton from '../ui/IconButton.svelte';
  import type { Room } from './room.svelte';

  const { room }: { room: Room } = $props();

  let text = $state('');
  let list: HTMLElement;
  let height = $state(0);
  const { notices, spectators } = $derived(room.view);
  const latest = $derived(`${notices.length} ${notices.at(-1)?.text}`);

  $effect(() => {
    void [latest, height];
    list.scrollTop = list.scrollHeight;
  });

  function say(event: SubmitEvent): void {
    event.preventDefault();
    if (text.trim() && room.ask({ type: 'say', text })) text = '';
  }
</script>

<section class="card" aria-label="Chat">
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, which keys must be able to do) -->
  <ol bind:this={list} bind:clientHeight={height} tabindex="0" aria-label="Messages">
    {#each notices as { speaker, text }, index (index)}
      <li class={{ 'faint small': speaker === null }}>
        {#if speaker !== null}<b>{speaker}</b>{/if}
        <bdi>{text}</bdi>
      </li>
    {/each}
  </ol>
  {#if room.isPlayer}
    <form onsubmit={say}>
      <input
        aria-label="Say something"
        placeholder={spectators > 0 ? `Say something (${spectators} watching)` : 'Say something'}
        maxlength="300"
        autocomplete="off"
        enterkeyhint="send"
        bind:value={text}
      />
      <IconButton icon={Send} label="Send" type="submit" />
    </form>
  {/if}
</section>

<style>
  section {
    display: flex;
    flex: 1;
    flex-direction: column;
    padding: 0;
  }
  ol {
    flex: 1 1 0;
    min-height: 5.5rem;
    padding: 0.5rem 0.8rem;
    margin: 0;
    overflow: hidden auto;
    overflow-wrap: anywhere;
    list-style: none;
    scrollbar-width: thin;
  }
  form {
    display: flex;
    border-top: 1px solid var(--rule);
  }
  input {
    flex: 1;
    padding-left: 0.8rem;
    background: none;
    border: 0;
    outline-offset: -2px;
  }
  @media (orientation: portrait) {
    ol {
      min-height: 7.5rem;
    }
  }
</style>
