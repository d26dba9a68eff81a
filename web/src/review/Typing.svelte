<!-- Typing a match in: two keys for the dice, then a pick from the ranked plays. -->
<script lang="ts">
  import Delete from '@lucide/svelte/icons/delete';
  import { onMount } from 'svelte';
  import BoardFrame from '../board/BoardFrame.svelte';
  import type { Win } from '../generated/Win';
  import { href } from '../router.svelte';
  import { capitalised, signed } from '../ui/format';
  import IconButton from '../ui/IconButton.svelte';
  import { isShortcut } from '../ui/keys';
  import Menu from '../ui/Menu.svelte';
  import Heading from './Heading.svelte';
  import { SEATS } from './library.svelte';
  import Moves from './Moves.svelte';
  import { typing } from './typing.svelte';
  import { stakes } from './words';

  const CUBE = ['double', 'take', 'pass', 'beaver'] as const;
  const WINS: Win[] = ['single', 'gammon', 'backgammon'];

  const { draft, replayed, cursor, dice, plays, picked, move } = $derived(typing);
  const isCorrecting = $derived(cursor < (draft?.entries.length ?? 0));
  const misfits = $derived(draft?.entries.slice(replayed?.rows.length) ?? []);
  const rows = $derived.by(() => {
    const fitting = (replayed?.rows ?? []).map(([game, seat, text]) => ({ game, seat, text }));
    const { game = 1, seat = 'second' } = fitting.at(-1) ?? {};
    const waiting = misfits.map((entry, place) => ({
      game,
      seat: SEATS[(SEATS.indexOf(seat) + place + 1) % 2] ?? seat,
      text: entry.kind === 'play' ? `${entry.dice.join('')}: ${entry.play}` : capitalised(entry.kind),
      broken: place === 0,
    }));
    return [...fitting, ...waiting];
  });
  const prompt = $derived.by(() => {
    if (!draft || !replayed) return '';
    const { view, seat } = replayed;
    const name = draft.names[seat ?? view.mover ?? 'first'];
    if (view.result) return `${draft.names[view.result.winner]} wins the match.`;
    if (view.offer) return `${name} is doubled.`;
    if (dice.length === 2) return `${name} plays ${dice.join('')}`;
    if (!seat) return `Opening roll: ${draft.names[dice.length === 0 ? 'first' : 'second']}’s die`;
    return `${[name, 'rolls', ...dice].join(' ')}…`;
  });
  const resignations = $derived(
    SEATS.flatMap((seat) =>
      WINS.map((win) => ({
        label: `${seat === 'first' ? 'White' : 'Red'} resigns a ${win === 'single' ? 'single game' : win}`,
        run: () => typing.do(() => typing.act({ kind: 'resign', seat, win })),
      })),
    ),
  );

  function key(event: KeyboardEvent): void {
    if (!isShortcut(event)) return;
    const kind = CUBE.find((word) => word[0] === event.key.toLowerCase());
    const pick = (by: number) => () =>
      (typing.picked = Math.max(0, Math.min(typing.plays.length - 1, typing.picked + by)));
    const others: Record<string, (() => unknown) | undefined> = {
      ArrowUp: pick(-1),
      ArrowDown: pick(1),
      PageUp: () => typing.goTo(Math.max(0, typing.cursor - 1)),
      PageDown: () => typing.goTo(typing.cursor + 1),
      Backspace: () => typing.back(),
      Enter: (event.target as Element).closest('button:not(.list *), a') ? undefined : () => typing.accept(),
    };
    const work = /^[1-6]$/.test(event.key)
      ? () => typing.die(Number(event.key))
      : kind
        ? () => typing.act({ kind })
        : others[event.key];
    if (!work) return;
    event.preventDefault();
    void typing.do(work);
  }

  /** Only the list scrolls. */
  function keepPickedInView(list: HTMLElement): void {
    const row = plays.length > 0 ? list.querySelectorAll('button')[picked] : undefined;
    list.scrollTop = (row?.offsetTop ?? 0) - list.clientHeight / 2;
  }

  let ready = $state(false);
  onMount(() => void typing.do(() => typing.goTo()).then(() => (ready = true)));
</script>

<svelte:window onkeydown={key} />

{#if draft && replayed}
  <div class="split">
    <BoardFrame
      game={move?.question.view ?? replayed.view}
      names={draft.names}
      arrows={move?.steps.length ? [] : plays[picked]?.steps}
      onmove={move && ((steps) => typing.do(() => typing.step(steps)))}
    />
    <aside class="filling" aria-label="Typing">
      <section class="card stack entry">
        <div class="prompt">
          <h3 aria-live="polite">{prompt}</h3>
          <IconButton icon={Delete} label="Take back (Backspace)" onclick={() => typing.do(() => typing.back())} />
        </div>
        <div class="keys" role="group" aria-label="Dice">
          {#each [1, 2, 3, 4, 5, 6] as pips (pips)}
            <button
              disabled={!!(replayed.view.result ?? replayed.view.offer)}
              onclick={() => typing.do(() => typing.die(pips))}
            >
              {pips}
            </button>
          {/each}
        </div>
        <div class="list plays" role="group" aria-label="Plays" {@attach keepPickedInView}>
          {#each plays as { move: text, equity }, place (text)}
            <button
              class="quiet"
              aria-pressed={place === picked}
              tabindex={place === picked ? 0 : -1}
              onclick={() => typing.do(() => typing.accept(text))}
            >
              {text}<span class="num faint">{place > 0 ? signed(equity - (plays[0]?.equity ?? 0)) : ''}</span>
            </button>
          {:else}
            <p class="faint small">
              Type the dice, <kbd>1</kbd> to <kbd>6</kbd>. Pick with <kbd>↑</kbd> <kbd>↓</kbd> and <kbd>Enter</kbd>, or
              move the checkers. The next roll accepts the pick. <kbd>D</kbd> doubles, <kbd>T</kbd> takes, <kbd>P</kbd>
              passes. To correct an entry, click it or use <kbd>PgUp</kbd>.
            </p>
          {/each}
        </div>
        <div class="row">
          {#each CUBE.filter((kind) => replayed.view.actions.includes(kind) || (kind === 'double' && !replayed.view.offer)) as kind (kind)}
            <button
              disabled={dice.length < 2 && !replayed.view.actions.includes(kind)}
              onclick={() => typing.do(() => typing.act({ kind }))}
            >
              {capitalised(kind)}
            </button>
          {/each}
          <Menu label="Resign" items={resignations} />
        </div>
      </section>

      {#if isCorrecting}
        <section class="card stack small" aria-label="Correction">
          <p role="status">
            {#if typing.inserting}
              Enter the move that was left out.
            {:else if cursor === replayed.rows.length}
              This entry no longer fits. Enter it again or delete it; those after it are kept.
            {:else}
              Pick another play, or type other dice.
            {/if}
          </p>
          <div class="row">
            <button class="small" onclick={() => typing.do(() => typing.insert())}>Insert before</button>
            <button class="small danger" onclick={() => typing.do(() => typing.remove())}>Delete entry</button>
            {#if cursor < replayed.rows.length}<button class="small" onclick={() => typing.do(() => typing.goTo())}>
                Leave it
              </button>{/if}
          </div>
        </section>
      {/if}

      <div class="top">
        <Heading title={stakes(draft.rules.length)} back={{ path: 'review/type', label: 'Leave it for now' }}>
          <button
            class="primary"
            disabled={rows.length === 0 || misfits.length > 0}
            onclick={() => typing.do(() => typing.finish())}
          >
            Save and review
          </button>
        </Heading>
      </div>
      <div class="list moves"><Moves {rows} at={cursor} onpick={(row) => typing.do(() => typing.goTo(row))} /></div>
    </aside>
  </div>
{:else if ready}
  <p class="empty">No match is being typed in. <a href={href('review/type')}>Begin one</a></p>
{/if}

<style>
  .entry {
    gap: 0.4rem;
    padding: 0.3rem 0.7rem 0.7rem;
  }
  .prompt {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }
  .keys {
    display: grid;
    grid-template-columns: repeat(6, 1fr);
    gap: 0.3rem;
  }
  .keys button {
    min-height: 2.8rem;
    padding: 0;
    font-size: 1.2rem;
    font-weight: 600;
  }
  .plays {
    position: relative;
    height: 10.2rem;
    overflow-y: auto;
  }
  .plays p {
    padding-top: 0.5rem;
    line-height: 1.8;
  }
  .plays button {
    display: flex;
    justify-content: space-between;
    width: 100%;
    min-height: 2rem;
  }
  .plays button[aria-pressed='true'] {
    background: var(--accent-soft);
    border-color: var(--accent);
  }
  .moves {
    display: flex;
    flex: 1;
    flex-direction: column;
  }
  @media (orientation: landscape) {
    .top {
      order: -1;
    }
  }
</style>
