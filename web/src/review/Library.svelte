<script lang="ts">
  import Upload from '@lucide/svelte/icons/upload';
  import { onMount } from 'svelte';
  import { clerk } from '../engine/lab';
  import { href } from '../router.svelte';
  import { download } from '../ui/files';
  import Menu from '../ui/Menu.svelte';
  import { duration } from '../ui/time';
  import { attempt } from '../ui/toasts.svelte';
  import { chooseAndOpen } from './dropping';
  import { intake } from './intake.svelte';
  import { SEATS, dateOf, library, titleOf } from './library.svelte';
  import { reviews } from './reviews.svelte';
  import { counted, rate, stakes } from './words';

  const PAGE = 60;
  let search = $state('');
  let listed = $state(PAGE);
  const found = $derived(
    library.all.filter((entry) =>
      `${titleOf(entry)} ${dateOf(entry)} ${entry.source ?? ''}`.toLowerCase().includes(search.trim().toLowerCase()),
    ),
  );
  const reviewed = $derived(found.filter((entry) => entry.review));

  async function report(ending: string): Promise<void> {
    const matches = await Promise.all(reviewed.map((entry) => library.stored(entry)));
    download(`reviews.${ending}`, await clerk((api) => api.exportMatches(matches, ending)));
  }

  const FORMATS = { xlsx: 'Workbook (.xlsx)', csv: 'Figures (.csv)', html: 'Web page (.html)' };
  const reports = $derived(
    Object.entries(FORMATS).map(([ending, label]) => ({
      label,
      run: () => report(ending),
      disabled: reviewed.length === 0,
    })),
  );

  onMount(() => void (reviews.stopped || reviews.start()));
</script>

{#if intake.read < intake.total}
  <label class="card">
    Reading file {intake.read + 1} of {intake.total}<progress value={intake.read} max={intake.total}></progress>
  </label>
{:else if intake.total > 0}
  <div class="card stack" role="status">
    <p class="spread">
      {counted(intake.total - intake.repeats - intake.refused.length, 'file')} added{intake.repeats
        ? `, ${intake.repeats} here already`
        : ''}{intake.refused.length ? `, ${intake.refused.length} refused` : ''}.
      <button class="small" onclick={() => (intake.total = intake.read = 0)}>Dismiss</button>
    </p>
    {#each intake.refused as fault, place (place)}<p class="small fault">{fault}</p>{/each}
  </div>
{/if}

{#if library.all.length === 0}
  <div class="empty inviting">
    <Upload size={44} strokeWidth={1.4} />
    <h2>Drop your matches here</h2>
    <p>
      One file or hundreds, from Galaxy, eXtreme Gammon, GNU Backgammon and others (.mat, .txt, .xg, .sgf). They are
      reviewed on this device, and never leave it.
    </p>
    <div class="row">
      <button class="primary" onclick={() => attempt(chooseAndOpen)}>Choose files</button>
      <a class="button" href={href('review/type')}>Type one in</a>
    </div>
  </div>
{:else}
  <div class="row">
    <h2>{counted(found.length, 'match', 'matches')}</h2>
    <input type="search" aria-label="Search by name, date or file" placeholder="Search" bind:value={search} />
    <Menu label="Report" items={reports} />
    <button class="primary" title="Or drop them anywhere" onclick={() => attempt(chooseAndOpen)}>
      <Upload size={18} />Add files
    </button>
  </div>

  {#if reviews.waiting.length > 0}
    <p class="card spread">
      <span>
        {counted(reviews.waiting.length, 'match', 'matches')} to review
        {#if reviews.secondsLeft}<span class="faint small">· {duration(reviews.secondsLeft)} left</span>{/if}
      </span>
      {#if reviews.current}
        <button class="small" onclick={() => reviews.stop()}>Stop</button>
      {:else}
        <button class="small" onclick={() => reviews.start()}>Review them</button>
      {/if}
    </p>
  {/if}

  <ul aria-label="Matches">
    {#each found.slice(0, listed) as entry (entry.id)}
      {const { names, score, length } = $derived(entry.facts)}
      <li>
        <a class="card" href={href(`review/match/${entry.id}`)}>
          <span class="spread faint small"><span>{stakes(length)}</span><span>{dateOf(entry)}</span></span>
          {#each SEATS as seat (seat)}
            <span class="player">
              <span class={['disc', seat]}></span>
              <span class={['name', { ahead: score[seat] > Math.min(score.first, score.second) }]}>{names[seat]}</span>
              {#if entry.review}<span class="chip num">PR {rate(entry.review.marks.ratings[seat].pr)}</span>{/if}
              <b class="num">{score[seat]}</b>
            </span>
          {/each}
          {#if reviews.current?.id === entry.id}
            <progress aria-label="Reviewing" value={reviews.current.share}></progress>
          {:else if reviews.failures[entry.id]}
            <span class="small fault">Not reviewed: {reviews.failures[entry.id]}</span>
          {/if}
        </a>
      </li>
    {/each}
  </ul>
  {#if found.length > listed}<button onclick={() => (listed += 4 * PAGE)}>Show more</button>{/if}
{/if}

<style>
  .inviting {
    padding-block: clamp(2.5rem, 14vh, 7rem);
    border: 2px dashed var(--rule);
    border-radius: 1.2rem;
  }
  .inviting p {
    max-width: 30rem;
  }
  h2 {
    flex: 1 0 auto;
    color: var(--ink);
  }
  input {
    flex: 0 1 14rem;
  }
  @media (width < 600px) {
    .row > h2 {
      width: 100%;
    }
    input {
      flex: 1 1 5rem;
    }
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 19rem), 1fr));
    gap: 0.6rem;
    padding: 0;
    margin: 0;
    list-style: none;
  }
  a.card {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.3rem;
    height: 100%;
    text-decoration: none;
  }
  a.card:hover {
    border-color: var(--accent);
  }
  a progress {
    position: absolute;
    inset: auto 1rem 0.1rem;
    width: calc(100% - 2rem);
    height: 0.7rem;
  }
  .player {
    display: flex;
    gap: 0.5rem;
    align-items: center;
  }
  .name {
    flex: 1;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .ahead {
    font-weight: 600;
  }
  .player b {
    min-width: 1.4rem;
  }
  .fault {
    color: var(--alarm);
    overflow-wrap: anywhere;
  }
</style>
