<script lang="ts">
  import { untrack } from 'svelte';
  import type { PlayerInfo } from '../generated/PlayerInfo';
  import type { Rules } from '../generated/Rules';
  import { players } from '../generated/tavola_wasm';
  import { BOT, type Match } from '../match.svelte';
  import { capitalised, points } from '../wording';

  interface Props {
    /** The match on the board, whose settings are offered again. */
    current?: Match;
    onstart: (rules: Rules, opponent: string) => void;
    oncancel?: () => void;
  }
  const { current, onstart, oncancel }: Props = $props();

  const CUBE_LIMIT = 1024;
  const FIRST_RULES: Rules = { length: 5, cube_limit: CUBE_LIMIT, crawford: true, jacoby: false, beavers: false };
  const lengths = Array.from({ length: 25 }, (_, index) => index + 1);
  const levels: PlayerInfo[] = JSON.parse(players());

  const last = untrack(() => current);
  const rules = $state({ ...(last?.view.game.rules ?? FIRST_RULES) });
  let opponent = $state(last?.names[BOT] ?? 'intermediate');

  function start(event: SubmitEvent): void {
    event.preventDefault();
    onstart($state.snapshot(rules), opponent);
  }
</script>

<form onsubmit={start}>
  <fieldset>
    <legend class="faint">Opponent, with its error rating (PR)</legend>
    {#each levels as { name, summary, pr } (name)}
      <label class="level">
        <input type="radio" name="opponent" value={name} bind:group={opponent} />
        <span><b>{capitalised(name)}</b><small class="faint">{summary}</small></span>
        <span class="faint">{pr}</span>
      </label>
    {/each}
  </fieldset>
  <div class="row options">
    <select aria-label="Length" bind:value={rules.length}>
      <option value={0}>Money play</option>
      {#each lengths as length (length)}<option value={length}>Match to {points(length)}</option>{/each}
    </select>
    <label>
      <input
        type="checkbox"
        bind:checked={() => rules.cube_limit > 1, (on) => (rules.cube_limit = on ? CUBE_LIMIT : 1)}
      /> Cube
    </label>
    {#if rules.length === 0 && rules.cube_limit > 1}
      <label><input type="checkbox" bind:checked={rules.jacoby} /> Jacoby</label>
      <label><input type="checkbox" bind:checked={rules.beavers} /> Beavers</label>
    {/if}
  </div>
  {#if current && !current.view.game.match_winner}
    <p class="faint">This replaces the match on the board.</p>
  {/if}
  <div class="row">
    <button class="primary">Start</button>
    {#if oncancel}<button type="button" onclick={oncancel}>Cancel</button>{/if}
  </div>
</form>

<style>
  fieldset {
    padding: 0;
    margin: 0;
    border: 0;
  }
  legend {
    padding: 0 0 0.3rem;
  }
  .level {
    display: grid;
    grid-template-columns: auto 1fr auto;
    gap: 0.6rem;
    align-items: center;
    padding: 0.3rem 0.6rem 0.3rem 0.3rem;
    border-radius: 0.5rem;
    cursor: pointer;
  }
  .level:has(:checked) {
    background: var(--paper);
  }
  small {
    display: block;
  }
  .options {
    gap: 0.5rem 1rem;
    margin: 0.9rem 0;
  }
  .primary {
    flex: 1;
  }
</style>
