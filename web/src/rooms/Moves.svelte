<!-- The move list. For whoever may travel in time, it moves both players' boards. -->
<script lang="ts">
  import First from '@lucide/svelte/icons/chevron-first';
  import Last from '@lucide/svelte/icons/chevron-last';
  import Back from '@lucide/svelte/icons/chevron-left';
  import Forward from '@lucide/svelte/icons/chevron-right';
  import IconButton from '../ui/IconButton.svelte';
  import type { Room } from './room.svelte';
  import { terms } from './wording';

  const { room }: { room: Room } = $props();

  /** More decisions than a game has. */
  const ALL = 4000;
  const WAYS = [
    { label: 'First', icon: First, forwards: false, decisions: ALL },
    { label: 'Back', icon: Back, forwards: false, decisions: 1 },
    { label: 'Forward', icon: Forward, forwards: true, decisions: 1 },
    { label: 'Last', icon: Last, forwards: true, decisions: ALL },
  ];
  const events = $derived(room.table?.events ?? []);
  const mayTravel = $derived(room.view.may_travel && room.isPlayer);
  const leads = (forwards: boolean) => room.replica.neighbour(forwards, 1) !== room.view.place;
  const travel = (place: number) => room.ask({ type: 'travel', place });
  let list: HTMLElement;
  let height = $state(0);

  $effect(() => {
    void [events, height];
    list.scrollTop = list.scrollHeight;
  });
</script>

<section class="card beside" aria-label="Moves">
  <p class="faint small">{terms(room.view.options)}</p>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, which keys must be able to do) -->
  <ol bind:this={list} bind:clientHeight={height} tabindex="0" aria-label="Moves so far">
    {#each events as { place, seat, text }, index (place)}
      {const [, dice, rest] = $derived(/^(?:(\d\d): )?(.*)$/.exec(text) ?? [])}
      {#snippet row()}
        <span class="faint num small">{index + 1}</span>
        <span class="faint name">{room.name(seat)}</span>
        <span>
          {#if dice}<b>{dice}</b>{/if}
          {rest}
        </span>
      {/snippet}
      <li>
        {#if mayTravel && index < events.length - 1}
          <button
            class="quiet move"
            tabindex="-1"
            title="Take both boards back to this move"
            onclick={() => travel(place)}
          >
            {@render row()}
          </button>
        {:else}
          <div class="move">{@render row()}</div>
        {/if}
      </li>
    {/each}
  </ol>
  {#if mayTravel}
    <div class="ways">
      {#each WAYS as { label, icon, forwards, decisions } (label)}
        <IconButton
          {icon}
          {label}
          disabled={!leads(forwards)}
          onclick={() => travel(room.replica.neighbour(forwards, decisions))}
        />
      {/each}
    </div>
  {/if}
</section>

<style>
  section {
    display: flex;
    flex: 1.2;
    flex-direction: column;
    padding: 0;
  }
  p {
    padding: 0.45rem 0.8rem;
    border-bottom: 1px solid var(--rule);
  }
  ol {
    flex: 1 1 0;
    min-height: 4.5rem;
    padding: 0.2rem;
    margin: 0;
    overflow-y: auto;
    list-style: none;
    scrollbar-width: thin;
  }
  .move {
    display: grid;
    grid-template-columns: 1.6rem 4.2rem 1fr;
    gap: 0.55rem;
    align-items: center;
    width: 100%;
    min-height: 1.8rem;
    padding: 0 0.5rem 0 0;
    font-size: 0.92rem;
    font-variant-numeric: tabular-nums;
    text-align: left;
    border: 0;
  }
  .name {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .ways {
    display: flex;
    justify-content: space-evenly;
    border-top: 1px solid var(--rule);
  }
  @media (orientation: portrait) {
    section {
      order: 1;
    }
    ol {
      min-height: 10rem;
    }
  }
</style>
