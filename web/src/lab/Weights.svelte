<!-- A formula's 24 weights, to edit and save. A shipped player is never changed: saving makes a new one. -->
<script lang="ts">
  import { ask } from '../engine/lab';
  import { type Player, players } from '../players.svelte';
  import { go } from '../router.svelte';
  import { attempt, toast } from '../ui/toasts.svelte';
  import { forms } from './forms.svelte';

  const { player, saved }: { player: Player; saved: number[] } = $props();

  const DEFAULT_FORMULA = 'origin';
  const weights = $derived(forms.edits[player.key] ?? saved);
  const isEdited = $derived(weights.some((weight, place) => weight !== saved[place]));
  let name = $derived(player.own ? player.name : players.freeName(`My ${player.name}`));

  function edit(place: number, field: HTMLInputElement): void {
    if (Number.isFinite(field.valueAsNumber)) forms.edits[player.key] = weights.with(place, field.valueAsNumber);
  }

  async function restoreDefaults(): Promise<void> {
    const usual = player.own ? await ask('makeup', DEFAULT_FORMULA, [DEFAULT_FORMULA]) : undefined;
    forms.edits[player.key] = usual?.kind === 'formula' ? usual.weights : undefined;
  }

  /** Under its own name, a player of the user's own is replaced. */
  async function save(): Promise<void> {
    const [{ key }, replaces] = [player, player.own && name === player.name];
    const bytes = new TextEncoder().encode(await ask('formula_file', [...weights]));
    const made = await players.save(name, bytes, 'formula', 'A formula of your own', replaces ? key : undefined);
    forms.edits[key] = undefined;
    toast(`${made.name} is saved, and in every menu.`);
    go(`lab/players/${made.name}`);
  }
</script>

<form class="stack" onsubmit={(event) => (event.preventDefault(), attempt(save))}>
  <p class="faint small">
    The score is the sum of weight × (own feature − the other side’s). Only the ratios matter, so saving scales the
    largest weight to 1000.
  </p>
  <div class="weights">
    {#each forms.parameters as [code, meaning], place (code)}
      <label class={{ edited: weights[place] !== saved[place] }}>
        <b>{code}</b>
        <span class="faint">{meaning}</span>
        <input
          class="num"
          type="number"
          step="any"
          required
          value={weights[place]}
          oninput={(event) => edit(place, event.currentTarget)}
        />
      </label>
    {/each}
  </div>
  <div class="row saving">
    <input aria-label="Name to save it under" required maxlength="60" bind:value={name} />
    <button class={{ primary: isEdited }}>{player.own && name === player.name ? 'Save' : 'Save as new'}</button>
    {#if player.own && isEdited}<button type="button" onclick={() => (forms.edits[player.key] = undefined)}>
        Undo edits
      </button>{/if}
    <button
      type="button"
      disabled={!player.own && !isEdited}
      title={player.own ? 'The weights of Origin' : 'Its shipped weights'}
      onclick={() => attempt(restoreDefaults)}
    >
      Restore defaults
    </button>
  </div>
</form>

<style>
  .weights {
    columns: 19rem;
    column-gap: 1.5rem;
  }
  label {
    display: grid;
    grid-template-columns: 2rem 1fr 6.2rem;
    gap: 0.4rem;
    align-items: center;
    min-height: 2.4rem;
    font-size: 0.82rem;
    line-height: 1.15;
    break-inside: avoid;
  }
  label input {
    min-height: 2rem;
    padding: 0 0.4rem;
    font-size: 0.9rem;
  }
  .edited input {
    font-weight: 700;
    border-color: var(--accent);
  }
  .saving input {
    flex: 1 1 10rem;
  }
</style>
