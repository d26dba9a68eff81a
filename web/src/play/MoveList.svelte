<script lang="ts">
  import First from '@lucide/svelte/icons/chevron-first';
  import Last from '@lucide/svelte/icons/chevron-last';
  import Back from '@lucide/svelte/icons/chevron-left';
  import Forward from '@lucide/svelte/icons/chevron-right';
  import { SIDES } from '../board/palette';
  import { settings } from '../settings.svelte';
  import { percent, signed } from '../ui/format';
  import IconButton from '../ui/IconButton.svelte';
  import { isShortcut } from '../ui/keys';
  import type { Coach } from './coach.svelte';
  import type { Match } from './match.svelte';
  import { atStart, back, first, forward, last, toGame } from './travel';
  import { stakes } from './wording';

  const { match, coach }: { match: Match; coach: Coach } = $props();

  const WAYS = [
    { label: 'First', key: 'Home', icon: First, go: first },
    { label: 'Back', key: 'ArrowUp', icon: Back, go: back },
    { label: 'Forward', key: 'ArrowDown', icon: Forward, go: forward },
    { label: 'Last', key: 'End', icon: Last, go: last },
  ];
  const { cursor, lines } = $derived(match.sitting);
  let list: HTMLElement;

  let height = $state(0);

  $effect(() => {
    void [match.events, cursor, height];
    const row = list.querySelector<HTMLElement>('[aria-current=true]');
    list.scrollTop = row ? row.offsetTop - list.clientHeight / 2 : list.scrollHeight;
  });

  function press(event: KeyboardEvent): void {
    const way = WAYS.find(({ key }) => key === event.key);
    if (!way || !isShortcut(event)) return;
    event.preventDefault();
    way.go(match);
  }
</script>

<svelte:window onkeydown={press} />

<section class="card beside" aria-label="Moves">
  <div class="head small">
    <span class="faint">{stakes(match.view.game.rules)}</span>
    {#if lines.length > 1}
      <select aria-label="Line" bind:value={() => match.sitting.line, (line) => match.chooseLine(line)}>
        {#each lines as { id, label }, index (id)}<option value={index}>{index + 1}. {label}</option>{/each}
      </select>
    {/if}
    {#if match.line.games.length > 1}
      <select aria-label="Game" bind:value={() => match.gameNumber, (game) => toGame(match, game)}>
        {#each match.line.games.keys() as game (game)}<option value={game}>Game {game + 1}</option>{/each}
      </select>
    {/if}
  </div>
  <ol bind:this={list} bind:clientHeight={height}>
    {#each match.events as { place, seat, text }, index (place)}
      {const [, dice, rest] = $derived(/^(?:(\d\d): )?(.*)$/.exec(text) ?? [])}
      {const score = $derived(settings.scores ? coach.scoreAt(place) : undefined)}
      <li>
        <button
          class="quiet"
          tabindex={index === match.events.length - 1 ? 0 : -1}
          aria-current={cursor?.place === place - 1}
          onclick={() => match.goTo({ game: match.gameNumber, place: place - 1 })}
        >
          <span class="faint num small">{index + 1}</span>
          <span class={['disc', seat]} role="img" aria-label={SIDES[seat].name}></span>
          <span class="text">
            {#if dice}<b>{dice}</b>{/if}
            {rest}
          </span>
          {#if score}
            <span
              class="score faint"
              title="White’s {'chance' in score ? 'winning chance' : 'score'}, by {coach.scorerOf(seat)}"
            >
              {'chance' in score ? percent(score.chance) : signed(score.raw, 0)}
            </span>
          {/if}
        </button>
      </li>
    {/each}
  </ol>
  <div class="ways">
    {#each WAYS as { label, icon, go }, index (label)}
      <IconButton {icon} {label} disabled={index < 2 ? atStart(match) : !cursor} onclick={() => go(match)} />
    {/each}
  </div>
</section>

<style>
  section {
    display: flex;
    flex: 1;
    flex-direction: column;
    padding: 0;
  }
  .head {
    display: flex;
    gap: 0.3rem;
    align-items: center;
    min-height: 2.4rem;
    padding: 0.2rem 0.4rem 0.2rem 0.8rem;
    border-bottom: 1px solid var(--rule);
  }
  .head span {
    flex: 1;
  }
  select {
    min-height: 1.8rem;
    padding: 0 0.2rem;
  }
  ol {
    position: relative;
    flex: 1 1 0;
    min-height: 6rem;
    padding: 0.2rem;
    margin: 0;
    overflow-y: auto;
    list-style: none;
    scrollbar-width: thin;
  }
  li button {
    display: flex;
    gap: 0.55rem;
    width: 100%;
    min-height: 1.8rem;
    padding: 0 0.5rem 0 0;
    font-size: 0.92rem;
    font-variant-numeric: tabular-nums;
    outline-offset: -2px;
  }
  li button[aria-current='true'] {
    background: var(--accent-soft);
    border-color: var(--accent);
  }
  .num {
    width: 1.6rem;
  }
  .text {
    flex: 1;
    text-align: left;
  }
  b {
    margin-right: 0.25rem;
  }
  .ways {
    display: flex;
    justify-content: space-evenly;
    border-top: 1px solid var(--rule);
  }
  @media (orientation: portrait) {
    /* Nearer the board, which they change. */
    .ways {
      order: -1;
      border-top: 0;
      border-bottom: 1px solid var(--rule);
    }
    ol {
      min-height: 13rem;
    }
  }
</style>
