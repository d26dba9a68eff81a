<!-- Who sits at one side: a person, or a player at a depth. -->
<script lang="ts">
  import { SIDES } from '../board/palette';
  import type { Seat } from '../generated/Seat';
  import { nameOf, players } from '../players.svelte';
  import type { Occupant } from './sitting';

  let { seat, occupant = $bindable() }: { seat: Seat; occupant: Occupant } = $props();

  const DEPTHS = [0, 1, 2, 3, 4];
  const side = $derived(SIDES[seat].name);
  const player = $derived(players.find(occupant.player ?? ''));
  const depth = $derived(Number(/,depth=(\d)/.exec(occupant.player ?? '')?.[1] ?? player?.depth));

  function choose(spec: string): void {
    occupant = spec ? { name: spec, player: spec } : { name: '' };
  }

  function deepen(wanted: number): void {
    choose(nameOf(occupant.player ?? '') + (wanted === player?.depth ? '' : `,depth=${wanted}`));
  }
</script>

<div>
  <label class="field">
    <span><span class={['disc', seat]}></span> {side}</span>
    <select aria-label={side} bind:value={() => player?.name ?? '', choose}>
      <option value="">A person</option>
      {#each players.groups() as group (group.title)}
        <optgroup label={group.title}>
          {#each group.players as { name, label } (name)}<option value={name}>{label}</option>{/each}
        </optgroup>
      {/each}
    </select>
  </label>
  {#if !player}
    <label class="field">
      Name
      <input
        aria-label="{side}’s name"
        maxlength="40"
        placeholder="Optional"
        bind:value={() => occupant.name, (name) => (occupant = { name })}
      />
    </label>
  {:else if player.depth !== null}
    <label
      class="field"
      title="1 looks at each play as it stands, 2 at every reply too, and so on. 0 takes the first legal play."
    >
      Depth
      <select aria-label="{side}’s depth" bind:value={() => depth, deepen}>
        {#each DEPTHS as option (option)}<option value={option}>{option}</option>{/each}
      </select>
    </label>
  {/if}
  {#if player}<p class="faint small">{player.summary}{player.pr === null ? '' : ` · PR ${player.pr}`}</p>{/if}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: 3fr 2fr;
    gap: 0.25rem 0.5rem;
  }
  p {
    grid-column: 1 / -1;
  }
</style>
