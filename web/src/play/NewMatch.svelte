<script lang="ts">
  import { untrack } from 'svelte';
  import type { Setup } from '../generated/Setup';
  import { points } from '../ui/format';
  import Toggle from '../ui/Toggle.svelte';
  import { begin } from './current.svelte';
  import type { Match } from './match.svelte';
  import SeatChooser from './SeatChooser.svelte';
  import { named } from './seats';
  import { CUBE_LIMIT, type Sitting, USUAL_LEVEL, USUAL_RULES, newSitting, opening } from './sitting';

  interface Props {
    /** The match whose players and rules are offered again. */
    like?: Match;
    /** A position to start from, with its own score and rules. */
    from?: Setup;
  }
  const { like, from }: Props = $props();

  const LENGTHS = Array.from({ length: 25 }, (_, index) => index + 1);
  const USUAL_SEATS = { first: { name: '' }, second: { name: USUAL_LEVEL, player: USUAL_LEVEL } };

  const seats: Sitting['seats'] = $state(untrack(() => structuredClone(like?.sitting.seats ?? USUAL_SEATS)));
  const rules = $state(untrack(() => ({ ...(from?.rules ?? like?.view.game.rules ?? USUAL_RULES) })));
  // From a set-up the cube starts off, so that a lopsided position gets played.
  let cube = $state(untrack(() => !from && rules.cube_limit > 1));
  let realDice = $state(untrack(() => like?.sitting.realDice ?? false));
  let seed = $state('');

  function start(event: SubmitEvent): void {
    event.preventDefault();
    const agreed = { ...rules, cube_limit: cube ? CUBE_LIMIT : 1, beavers: cube && rules.beavers };
    let setup = { ...(from ?? opening(agreed)), rules: agreed };
    if (!cube)
      setup = {
        ...setup,
        cube: { value: 1, owner: null },
        phase: setup.phase === 'doubled' ? 'before_roll' : setup.phase,
      };
    void begin(newSitting(named($state.snapshot(seats)), setup, { realDice, seed: seed || undefined }));
  }
</script>

<form class="stack" onsubmit={start}>
  <SeatChooser seat="first" bind:occupant={seats.first} />
  <SeatChooser seat="second" bind:occupant={seats.second} />
  {#if !from}
    <label class="field">
      Length
      <select bind:value={rules.length}>
        <option value={0}>Money play</option>
        {#each LENGTHS as length (length)}<option value={length}>Match to {points(length)}</option>{/each}
      </select>
    </label>
  {/if}
  <Toggle label="Doubling cube" bind:checked={cube} />
  {#if rules.length === 0 && cube}
    <Toggle label="Jacoby rule" hint="Gammons count only once the cube is turned" bind:checked={rules.jacoby} />
    <Toggle label="Beavers" hint="Redouble at once, and keep the cube" bind:checked={rules.beavers} />
  {/if}
  <details open={untrack(() => realDice)}>
    <summary>Dice</summary>
    <div class="stack">
      <Toggle label="Real dice" hint="Throw your own, and type in every roll" bind:checked={realDice} />
      {#if !realDice}
        <label class="field">
          Seed, to meet the dice of an earlier match again
          <input
            inputmode="numeric"
            pattern={'[0-9]{1,19}'}
            title="A whole number"
            placeholder="Random"
            bind:value={seed}
          />
        </label>
      {/if}
    </div>
  </details>
  <button class="primary">Start</button>
</form>

<style>
  details div {
    margin-top: 0.5rem;
  }
  button {
    min-height: 2.9rem;
  }
</style>
