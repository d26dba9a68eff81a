<!-- The seed, and each side's rolls beside what fair dice give on average. -->
<script lang="ts">
  import { SEATS } from '../table';
  import { percent } from '../ui/format';
  import Modal from '../ui/Modal.svelte';
  import type { Match } from './match.svelte';
  import { diceOf } from './sitting';
  import { nameAt } from './wording';

  const { match, onclose }: { match: Match; onclose: () => void } = $props();

  type Roll = [number, number];
  const FACES = [1, 2, 3, 4, 5, 6];
  const FAIR = FACES.flatMap((a) => FACES.map((b): Roll => [a, b]));
  /** Each has its mean over the rolls. */
  const MEASURES: [label: string, of: (roll: Roll) => number, shown: (mean: number) => string][] = [
    ['Doubles', ([a, b]) => Number(a === b), percent],
    ['Pips a roll', ([a, b]) => (a === b ? 4 * a : a + b), (mean) => mean.toFixed(2)],
    ...FACES.map((face): (typeof MEASURES)[number] => [
      ['Ones', 'Twos', 'Threes', 'Fours', 'Fives', 'Sixes'][face - 1] ?? '',
      (roll) => roll.filter((die) => die === face).length / 2,
      percent,
    ]),
  ];

  const deeds = $derived(match.line.games.flatMap((game) => game.deeds));
  const sides = $derived(
    SEATS.map((side) =>
      deeds
        .filter(({ seat }) => seat === side)
        .map(({ action }) => diceOf(action))
        .filter((roll) => !!roll),
    ),
  );
  const finished = $derived(!match.sitting.cursor && match.view.game.result);
</script>

<Modal title="The dice" {onclose}>
  <div class="stack">
    <table class="data">
      <thead>
        <tr>
          <th>This match</th>
          {#each SEATS as seat (seat)}<th class="num">{nameAt(match, seat)}</th>{/each}
          <th class="num">Fair</th>
        </tr>
      </thead>
      <tbody>
        <tr>
          <td>Rolls</td>
          {#each sides as rolls, index (index)}<td class="num">{rolls.length}</td>{/each}
          <td></td>
        </tr>
        {#each MEASURES as [label, of, shown] (label)}
          <tr>
            <td>{label}</td>
            {#each [...sides, FAIR] as rolls, index (index)}
              <td class={['num', { faint: rolls === FAIR }]}>
                {rolls.length > 0 ? shown(rolls.reduce((sum, roll) => sum + of(roll), 0) / rolls.length) : '–'}
              </td>
            {/each}
          </tr>
        {/each}
      </tbody>
    </table>
    <p class="faint small">A few dozen rolls stray far from the fair figures. An opening roll is never a double.</p>
    {#if !match.line.seeded}
      <p>These dice have no single seed: some were typed in, replayed or thrown afresh.</p>
    {:else if finished}
      <p>
        The seed is <code data-seed>{match.line.seed}</code>. Start a new match with it and play differently: every roll
        comes again, so none depended on the position.
      </p>
    {:else}
      <p>A seed fixed every roll before the match began. It is shown here once the game is over.</p>
    {/if}
  </div>
</Modal>
