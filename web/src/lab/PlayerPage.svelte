<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import { ask } from '../engine/lab';
  import { challenge } from '../play/current.svelte';
  import { type Player, players } from '../players.svelte';
  import { go } from '../router.svelte';
  import Confirm from '../ui/Confirm.svelte';
  import { download } from '../ui/files';
  import { attempt, messageOf } from '../ui/toasts.svelte';
  import Recipes from './Recipes.svelte';
  import { compete, evolveFrom, trainLike } from './using';
  import Weights from './Weights.svelte';

  const { player }: { player: Player } = $props();

  const name = $derived(player.name);
  const isFormula = $derived(player.kind === 'formula');
  const makeup = $derived(player.file ? ask('makeup', name, [name]) : undefined);
  let deleting = $state(false);

  async function save(): Promise<void> {
    download(`${name}.${isFormula ? 'formula' : 'safetensors'}`, (await players.file(name)).blob);
  }
</script>

<section class="card stack" aria-label={player.label}>
  <div>
    <h2>{player.label}</h2>
    <p class="faint">{player.summary}</p>
  </div>
  <div class="row">
    <button class="primary" onclick={() => attempt(() => challenge(name))}>Play against it</button>
    <button onclick={() => compete(name)}>Compete</button>
    {#if isFormula}
      <button onclick={() => evolveFrom(name)}>Evolve</button>
    {:else if player.file}
      <button onclick={() => attempt(() => trainLike(player.kind === 'level' ? 'expert' : name))}>
        Use its recipe
      </button>
    {/if}
    {#if player.file}<button title="The command line reads the same file" onclick={() => attempt(save)}>
        <Download size={17} />Export
      </button>{/if}
    {#if player.own}<button class="danger" onclick={() => (deleting = true)}>Delete…</button>{/if}
  </div>
  {#await makeup then made}
    {#if made?.kind === 'formula'}
      <Weights {player} saved={made.weights} />
    {:else if made}
      <Recipes layers={made.layers} lineage={made.lineage} />
    {/if}
  {:catch error}
    <p role="alert">{messageOf(error)}</p>
  {/await}
</section>

{#if deleting}
  <Confirm
    title="Delete this player?"
    text="{name} will be gone, unless you have exported it."
    run={() => players.remove(name).then(() => go('lab'))}
    onclose={() => (deleting = false)}
  />
{/if}

<style>
  h2,
  p {
    overflow-wrap: anywhere;
  }
</style>
