<!-- The page's counterpart of `tavola bench --game GAME --player level4`, at #/signatures. -->
<script lang="ts">
  import { ask } from './engine';
  import { KITS, type Kit } from './kits';

  const PLAYER = 'level4';

  async function measure(kit: Kit) {
    const [signature, nodes] = await ask((api) => api.bench(kit.name, PLAYER), { player: [kit, PLAYER] });
    return { game: kit.name, signature, nodes };
  }
</script>

{#await Promise.all(KITS.map(measure))}
  <p class="empty">Measuring…</p>
{:then result}
  <output class="empty">{JSON.stringify(result)}</output>
{/await}
