<!-- All of a position but its checkers. -->
<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import { SIDES } from '../board/palette';
  import { rollOf } from '../board/position';
  import type { Rules } from '../generated/Rules';
  import type { Seat } from '../generated/Seat';
  import { CUBE_LIMIT } from '../play/sitting';
  import { stakes } from '../play/wording';
  import { SEATS } from '../table';
  import IconButton from '../ui/IconButton.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import Toggle from '../ui/Toggle.svelte';
  import { ROLLS } from './rolls';
  import type { Study } from './study.svelte';

  const { study }: { study: Study } = $props();

  const LENGTHS = Array.from({ length: 25 }, (_, index) => index + 1);
  const TURNS = SEATS.map((value) => ({ value, label: SIDES[value].name }));
  const { setup } = $derived(study);
  const { rules, cube, score } = $derived(setup);
  const cubeValues = $derived([1, 2, 4, 8, 16, 32, 64, ...(cube.value > 64 ? [cube.value] : [])]);
  const atMatchPoint = $derived(SEATS.some((seat) => rules.length - score[seat] === 1));

  function setRoll(index: number): void {
    const moving = ROLLS[index];
    study.change({ phase: moving ? { moving } : 'before_roll' });
  }

  function throwDice(): void {
    const [a, b] = [1 + Math.floor(6 * Math.random()), 1 + Math.floor(6 * Math.random())];
    study.change({ phase: { moving: [Math.max(a, b), Math.min(a, b)] } });
  }

  const setRules = (change: Partial<Rules>) => study.change({ rules: { ...rules, ...change } });

  /** The score follows a shorter match down. */
  function setStakes(length: number, wanted = score): void {
    const fitted = (seat: Seat) => Math.max(0, Math.min(Math.trunc(wanted[seat] || 0), (length || 1) - 1));
    const crawford_game = setup.crawford_game && SEATS.some((seat) => length - fitted(seat) === 1);
    study.change({
      rules: { ...rules, length },
      score: { first: fitted('first'), second: fitted('second') },
      crawford_game,
    });
  }

  function setCube(value: number): void {
    const owner = value > 1 ? (cube.owner ?? setup.mover) : null;
    study.change({ cube: { value: value || 1, owner }, rules: { ...rules, cube_limit: value ? CUBE_LIMIT : 1 } });
  }
</script>

<section class="card stack" aria-label="Position">
  <div class="turn">
    <Segmented label="Turn" options={TURNS} bind:value={() => setup.mover, (mover) => study.giveTurn(mover)} />
    <select aria-label="Dice" bind:value={() => ROLLS.findIndex((roll) => `${roll}` === `${rollOf(setup)}`), setRoll}>
      <option value={-1}>to roll or double</option>
      {#each ROLLS as [high, low], index (index)}<option value={index}>to play {high}-{low}</option>{/each}
    </select>
    <IconButton icon={Dices} label="Throw the dice" onclick={throwDice} />
  </div>
  <details>
    <summary class="small">Cube and score: {stakes(rules).toLowerCase()}</summary>
    <div class="fields">
      <label class="field">
        Length
        <select bind:value={() => rules.length, (length) => setStakes(length)}>
          <option value={0}>Money</option>
          {#each LENGTHS as length (length)}<option value={length}>{length}</option>{/each}
        </select>
      </label>
      {#each SEATS as seat (seat)}
        <label class="field">
          {SIDES[seat].name}’s score
          <input
            type="number"
            min="0"
            max={Math.max(rules.length - 1, 0)}
            disabled={rules.length === 0}
            bind:value={() => score[seat], (points) => setStakes(rules.length, { ...score, [seat]: points })}
          />
        </label>
      {/each}
      <label class="field">
        Cube
        <select bind:value={() => (rules.cube_limit > 1 ? cube.value : 0), setCube}>
          <option value={0}>None</option>
          {#each cubeValues as value (value)}<option {value}>{value}</option>{/each}
        </select>
      </label>
      <label class="field">
        Owner
        <select
          disabled={cube.value === 1}
          bind:value={() => cube.owner, (owner) => study.change({ cube: { ...cube, owner } })}
        >
          <option value={null}>Nobody</option>
          {#each TURNS as { value, label } (value)}<option {value}>{label}</option>{/each}
        </select>
      </label>
    </div>
    {#if rules.length === 0}
      <Toggle label="Jacoby rule" bind:checked={() => rules.jacoby, (jacoby) => setRules({ jacoby })} />
      <Toggle label="Beavers" bind:checked={() => rules.beavers, (beavers) => setRules({ beavers })} />
    {:else if atMatchPoint}
      <Toggle
        label="Crawford game"
        bind:checked={() => setup.crawford_game, (crawford_game) => study.change({ crawford_game })}
      />
    {/if}
  </details>
</section>

<style>
  section.stack {
    gap: 0.5rem;
    padding: 0.7rem 0.8rem;
  }
  .turn {
    display: flex;
    gap: 0.4rem;
  }
  .turn select {
    flex: 1;
  }
  .fields {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: 0.5rem;
    margin: 0.5rem 0;
  }
</style>
