<!-- The page's counterpart of `tavola bench`, at #bench. -->
<script lang="ts">
  import { ask } from '../engine/analysis';

  const player = 'world-class';
</script>

{#await ask((engine) => engine.bench(player), { player })}
  <p class="empty">Measuring…</p>
{:then result}
  <output class="empty">{JSON.stringify(result)}</output>
{/await}
