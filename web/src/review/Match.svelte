<!-- One match of the library, move by move. -->
<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import ChevronsLeft from '@lucide/svelte/icons/chevrons-left';
  import SkipBack from '@lucide/svelte/icons/skip-back';
  import SkipForward from '@lucide/svelte/icons/skip-forward';
  import { onMount, untrack } from 'svelte';
  import BoardFrame from '../board/BoardFrame.svelte';
  import { ask } from '../engine/lab';
  import type { Candidate } from '../generated/lab/Candidate';
  import type { Replay } from '../generated/lab/Replay';
  import type { Seat } from '../generated/Seat';
  import { href } from '../router.svelte';
  import { percent, signed } from '../ui/format';
  import IconButton from '../ui/IconButton.svelte';
  import { isShortcut } from '../ui/keys';
  import { announce, attempt } from '../ui/toasts.svelte';
  import Candidates from './Candidates.svelte';
  import Graph from './Graph.svelte';
  import Heading from './Heading.svelte';
  import { dateOf, library } from './library.svelte';
  import MatchMenu from './MatchMenu.svelte';
  import Moves from './Moves.svelte';
  import Ratings from './Ratings.svelte';
  import { reviews } from './reviews.svelte';
  import { counted, rate, stakes } from './words';

  const { id }: { id: string } = $props();

  let replay = $state.raw<Replay>();
  /** One past the last row is the final position. */
  let at = $state(0);
  let shown = $state.raw<Candidate>();

  const entry = $derived(library.get(id));
  const rows = $derived(replay?.rows ?? []);
  const row = $derived(rows[at]);
  const view = $derived(row?.view ?? replay?.endings.at(-1));
  const arrows = $derived((shown ?? row?.decision?.candidates[0])?.steps ?? row?.steps);
  const played = $derived(row?.decision?.candidates.find(({ chosen }) => chosen));
  const rival = $derived(played && played.steps !== arrows ? played.steps : []);
  const commentOn = (place: number): string =>
    entry?.comments[rows[place]?.comment_key ?? ''] ?? rows[place]?.comment ?? '';
  const listed = $derived(
    rows.map((one, place) => ({ ...one, mistake: one.decision?.mistake, commented: !!commentOn(place) })),
  );
  const [earlier, later] = $derived([
    rows.findLastIndex((one, place) => place < at && one.decision?.mistake),
    rows.findIndex((one, place) => place > at && one.decision?.mistake),
  ]);
  const rated = (seat: Seat): string =>
    `${entry?.facts.names[seat]}${entry?.review ? ` · PR ${rate(entry.review.marks.ratings[seat].pr)}` : ''}`;
  /** A comment alone is no reason to lay the match out again. */
  const version = $derived(JSON.stringify([entry?.revision, entry?.review]));

  $effect(() => {
    const wanted = version;
    void attempt(async () => {
      const known = untrack(() => entry);
      const fresh = known && (await ask('replay', await library.stored(known)));
      if (!fresh || wanted !== version) return;
      const { game = 0, place = 0 } = row ?? {};
      [replay, shown] = [fresh, undefined];
      at = Math.max(
        0,
        rows.findLastIndex((one) => one.game === game && one.place <= place),
      );
    });
  });

  onMount(() => reviews.start(id));

  function show(place: number): void {
    if (place < 0 || place > rows.length) return;
    [at, shown] = [place, undefined];
    announce(
      row ? `${entry?.facts.names[row.seat]}, ${row.text}. ${row.decision?.mistake ?? ''}` : 'The final position',
    );
  }

  function key(event: KeyboardEvent): void {
    const goal = {
      ArrowLeft: at - 1,
      ArrowRight: at + 1,
      ArrowUp: earlier,
      ArrowDown: later,
      Home: 0,
      End: rows.length,
    }[event.key];
    if (goal === undefined || !isShortcut(event)) return;
    event.preventDefault();
    show(goal);
  }
</script>

<svelte:window onkeydown={key} />

{#if !entry}
  <p class="empty">This match is not in the library. <a href={href('review')}>See those that are</a></p>
{:else if view}
  {const { names, length, warnings } = $derived(entry.facts)}
  <div class="split">
    <BoardFrame game={view} names={{ first: rated('first'), second: rated('second') }} {arrows} {rival} />
    <aside class="filling" aria-label="Review">
      <div class="controls">
        <IconButton icon={SkipBack} label="First move (Home)" disabled={at === 0} onclick={() => show(0)} />
        <IconButton icon={ChevronLeft} label="Back (←)" disabled={at === 0} onclick={() => show(at - 1)} />
        <IconButton icon={ChevronRight} label="Forward (→)" disabled={!row} onclick={() => show(at + 1)} />
        <IconButton icon={SkipForward} label="Final position (End)" disabled={!row} onclick={() => show(rows.length)} />
        <button
          aria-label="Previous error"
          title="Previous error (↑)"
          disabled={earlier < 0}
          onclick={() => show(earlier)}
        >
          <ChevronsLeft size={20} />
        </button>
        <button class="primary" title="Next error (↓)" disabled={later < 0} onclick={() => show(later)}>
          Next error
        </button>
      </div>

      <section class="card decision" aria-label="This move">
        {#if reviews.current?.id === id}
          <p class="reviewing">
            Reviewing <progress aria-label="Reviewing" value={reviews.current.share}></progress>
            <button class="small" onclick={() => (reviews.stop(), library.want(id, undefined))}>Stop</button>
          </p>
        {:else if !entry.review || entry.wanted}
          <p class="spread">
            {reviews.failures[id] ?? 'Not reviewed yet.'}
            <button class="small" onclick={() => reviews.start(id)}>Review now</button>
          </p>
        {/if}
        {#if row}
          <p class="spread">
            <b><span class={['disc', row.seat]}></span> {row.text}</b>
            <span class="faint small">
              {#if row.luck !== null}luck {signed(row.luck, 2)}{/if}
              {#if row.first_wins !== null}· White {percent(row.first_wins, 0)}{/if}
            </span>
          </p>
          {#if row.decision}<Candidates decision={row.decision} bind:shown />{/if}
          {#key row.comment_key}
            <textarea
              rows="1"
              aria-label="Comment"
              placeholder="Add a comment"
              defaultValue={untrack(() => commentOn(at))}
              oninput={(event) => library.comment(id, row.comment_key, event.currentTarget.value)}></textarea>
          {/key}
        {:else}
          <p><b>The final position</b></p>
        {/if}
      </section>

      <section class="card stack summary" aria-label="The match">
        <Heading title="{stakes(length)} · {dateOf(entry)}" back={{ path: 'review', label: 'Library' }}>
          <MatchMenu {entry} {row} />
        </Heading>
        {#if entry.review}
          <Ratings {names} ratings={entry.review.marks.ratings} />
          {#if rows.length > 0}
            <Graph
              {rows}
              {at}
              onpick={show}
              label="White’s chance of winning the {length ? 'match' : 'game'}, by {entry.review.judge.player}"
            />
          {/if}
        {/if}
        {#if warnings.length > 0}
          <details class="small">
            <summary>{counted(warnings.length, 'thing')} to know about the file</summary>
            {#each warnings as warning, place (place)}<p>{warning}</p>{/each}
          </details>
        {/if}
      </section>

      <Moves rows={listed} {at} onpick={show} />
    </aside>
  </div>
{:else}
  <p class="empty">Opening the match…</p>
{/if}

<style>
  .controls {
    display: flex;
    gap: 0.25rem;
    white-space: nowrap;
  }
  .controls > button {
    flex: none;
    padding: 0 0.6rem;
  }
  .controls > .primary {
    flex: 1;
  }
  .decision {
    display: flex;
    flex: none;
    flex-direction: column;
    gap: 0.3rem;
    min-height: 16rem;
    padding: 0.5rem;
  }
  .decision > p {
    gap: 0 0.5rem;
    padding: 0 0.5rem;
  }
  textarea {
    min-height: 2.1rem;
    max-height: 8rem;
    padding-block: 0.3rem;
    margin-top: auto;
    font-size: 0.9rem;
    resize: none;
    field-sizing: content;
  }
  .summary {
    gap: 0.4rem;
    padding: 0.2rem 0.8rem 0.7rem;
  }
  .summary :global(.heading) {
    margin-inline: -0.6rem;
  }
  .reviewing {
    display: flex;
    gap: 0.6rem;
    align-items: center;
  }
  .reviewing button {
    flex: none;
  }
  @media (orientation: landscape) {
    .summary {
      order: -1;
    }
  }
  @media (orientation: portrait) and (width >= 700px) {
    .split > aside {
      display: grid;
      grid-template-rows: auto auto 1fr;
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
    .decision {
      grid-area: 2 / 1;
    }
    aside > :global(:last-child) {
      grid-column: 1 / -1;
    }
    .summary {
      grid-area: 1 / 2 / 3;
    }
  }
</style>
