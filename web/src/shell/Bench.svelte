<!-- The page's counterpart of `tavola bench`, at #bench. -->
<script lang="ts">
  import { engine } from './engine/client';
</script>

{#await engine.bench()}
  <p>Measuring…</p>
{:then result}
  <output>{JSON.stringify(result)}</output>
{/await}
