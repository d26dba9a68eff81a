<!-- Each feature's part in a formula's score, with the weights open to change. -->
<script lang="ts">
  import { ask } from '../engine/analysis';
  import type { PlayHint } from '../generated/PlayHint';
  import type { Setup } from '../generated/Setup';
  import type { Term } from '../generated/Term';
  import { players } from '../players.svelte';
  import { signed } from '../ui/format';
  import { attempt, report, toast } from '../ui/toasts.svelte';

  interface Props {
    setup: Setup;
    player: string;
    /** Without it, the score is of the position as it stands. */
    play?: PlayHint;
    onedit: (weights: number[]) => void;
    onsave: (name: string) => void;
  }
  const { setup, player, play, onedit, onsave }: Props = $props();

  let parameters = $state.raw<[name: string, meaning: string, value: number][]>([]);
  let weights = $state.raw<number[]>([]);
  /** The feature whose meaning is spelled out. */
  let explained = $state<string>();
  let terms = $state.raw<Term[]>([]);
  const changed = $derived(parameters.some(([, , value], index) => value !== weights[index]));
  const largest = $derived(Math.max(1, ...terms.map(({ contribution }) => Math.abs(contribution))));
  const figure = (value: number) => String(Number(value.toFixed(2)));

  function edit(next: number[]): void {
    weights = next;
    onedit(next);
  }

  const restore = () => edit(parameters.map(([, , value]) => value));

  void attempt(async () => {
    parameters = await ask((engine) => engine.weights(player), { player });
    restore();
  });

  $effect(() => {
    const [asked, calledOff] = [[weights, setup, play?.result] as const, new AbortController()];
    if (weights.length > 0) {
      ask((engine) => engine.terms(...asked), { unless: calledOff.signal }).then((found) => (terms = found), report);
    }
    return () => calledOff.abort();
  });

  async function save(): Promise<void> {
    const text = await ask((engine) => engine.formulaText(weights));
    const saved = await players.save(
      `${player} edited`,
      new TextEncoder().encode(text),
      'formula',
      `Edited from ${player}`,
    );
    toast(`${saved.name} is now among your players.`);
    onsave(saved.name);
  }
</script>

<section class="card stack" aria-label="Breakdown">
  <div class="spread">
    <span>{play ? `After ${play.move}` : 'As it stands'}</span>
    <b data-total>
      {signed(
        terms.reduce((sum, { contribution }) => sum + contribution, 0),
        1,
      )}
    </b>
  </div>
  <table class="data">
    <thead>
      <tr>
        <th>Feature</th><th class="num">Own</th><th class="num">Other</th><th class="num">Weight</th><th class="num">
          Part
        </th>
      </tr>
    </thead>
    <tbody>
      {#each parameters as [name, meaning], index (name)}
        {const term = $derived(terms[index])}
        <tr onclick={() => (explained = name)} onfocusin={() => (explained = name)}>
          <td><abbr title={meaning}>{name}</abbr></td>
          <td class="num faint">{term && figure(term.own)}</td>
          <td class="num faint">{term && figure(term.opponent)}</td>
          <td class="num">
            <input
              type="number"
              step="any"
              aria-label="{name}: {meaning}"
              value={weights[index]}
              oninput={({ currentTarget: { valueAsNumber: value } }) =>
                Number.isFinite(value) && edit(weights.with(index, value))}
            />
          </td>
          <td class="num part" style:--share="{(100 * Math.abs(term?.contribution ?? 0)) / largest}%">
            {term?.contribution ? signed(term.contribution, 1) : ''}
          </td>
        </tr>
        {#if name === explained}<tr class="meaning"><td colspan="5" class="faint small">{meaning}</td></tr>{/if}
      {/each}
    </tbody>
  </table>
  <p class="faint small">
    Each part is weight × (own − other), once the weights are scaled so that the largest is 1000.
  </p>
  <div class="row">
    <button class="small" disabled={!changed} onclick={restore}>Restore</button>
    <button class="small" disabled={!changed} onclick={() => attempt(save)}>Save as a new player</button>
  </div>
</section>

<style>
  section.stack {
    gap: 0.5rem;
    padding: 0.7rem 0.8rem;
  }
  table.data :is(th, td) {
    padding: 0.12rem 0.25rem;
  }
  input {
    width: 5.6rem;
    min-height: 1.7rem;
    padding: 0 0.3rem;
    text-align: right;
  }
  table.data tbody .meaning {
    border: 0;
  }
  .part {
    width: 4.4rem;
    background: linear-gradient(to left, var(--accent-soft) var(--share), transparent 0);
  }
</style>
