<!-- The user's PR over time. -->
<script lang="ts">
  import type { Rating } from '../generated/lab/Rating';
  import { href } from '../router.svelte';
  import Chart from '../ui/Chart.svelte';
  import Aliases from './Aliases.svelte';
  import { dateOf, library } from './library.svelte';
  import { rate } from './words';

  const RECENT = 10;

  /** Oldest first. */
  const played = $derived(
    library.all.toReversed().flatMap((entry) => {
      const seat = library.ownSeat(entry);
      const rating = seat && entry.review?.marks.ratings[seat];
      const opponent = entry.facts.names[seat === 'first' ? 'second' : 'first'];
      return rating?.decisions ? [{ entry, rating, opponent }] : [];
    }),
  );
  const total = (some: typeof played, part: (rating: Rating) => number): number =>
    some.reduce((sum, { rating }) => sum + part(rating), 0);
  /** Each decision counts alike, however long its match. */
  const prOf = (some: typeof played): number =>
    total(some, ({ pr, decisions }) => (pr ?? 0) * decisions) / total(some, ({ decisions }) => decisions);

  const dots = $derived(played.map(({ rating }, x) => ({ x, y: rating.pr ?? 0 })));
  const line = $derived(played.map((_, x) => ({ x, y: prOf(played.slice(Math.max(0, x + 1 - RECENT), x + 1)) })));
  const figures = $derived([
    ['PR', rate(prOf(played))],
    [`PR, last ${RECENT}`, rate(line.at(-1)?.y)],
    ['Matches', played.length],
    ['Blunders a match', rate(total(played, ({ blunders }) => blunders) / played.length)],
  ]);
  const day = new Intl.DateTimeFormat(undefined, { day: 'numeric', month: 'short', timeZone: 'UTC' });
  const month = new Intl.DateTimeFormat(undefined, { month: 'short', year: 'numeric', timeZone: 'UTC' });
  const timeAt = (x: number): number => (played[x] ? Date.parse(dateOf(played[x].entry)) : 0);
  const HALF_A_YEAR = 183 * 86_400_000;
  const dayAt = (x: number): string =>
    (timeAt(played.length - 1) - timeAt(0) > HALF_A_YEAR ? month : day).format(timeAt(x));
</script>

<div class="spread">
  <h2>Your progress</h2>
  <Aliases />
</div>
{#if played.length === 0}
  <p class="empty">
    Your rating appears here once a match of yours is reviewed. <a class="button" href={href('review')}>Add matches</a>
  </p>
{:else}
  <dl>
    {#each figures as [name, value] (name)}<div class="card">
        <dt class="faint small">{name}</dt>
        <dd>{value}</dd>
      </div>{/each}
  </dl>
  <div class="card">
    <Chart
      label="PR of each match, and over the last {RECENT}. Lower is better"
      {line}
      {dots}
      level={0}
      height={260}
      xText={dayAt}
      yText={rate}
    />
  </div>
  <div class="card">
    <table class="data">
      <caption class="sr-only">Your latest matches</caption>
      <thead><tr><th>Date</th><th>Opponent</th><th class="num">PR</th><th class="num">Blunders</th></tr></thead>
      <tbody>
        {#each played.slice(-2 * RECENT).reverse() as { entry, rating, opponent } (entry.id)}
          <tr>
            <td class="date">{dateOf(entry)}</td>
            <td class="name"><a href={href(`review/match/${entry.id}`)}>{opponent}</a></td>
            <td class="num">{rate(rating.pr)}</td>
            <td class="num">{rating.blunders}</td>
          </tr>
        {/each}
      </tbody>
    </table>
  </div>
{/if}

<style>
  dl {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(9rem, 1fr));
    gap: 0.6rem;
    margin: 0;
  }
  dd {
    margin: 0;
    font-size: 1.7rem;
    font-weight: 600;
  }
  .date {
    white-space: nowrap;
  }
  .name {
    overflow-wrap: anywhere;
  }
</style>
