<!-- The finer terms of a contest's or an evolution's matches. -->
<script lang="ts">
  import type { TermsSpec } from '../generated/lab/TermsSpec';
  import Toggle from '../ui/Toggle.svelte';

  const { terms = $bindable() }: { terms: TermsSpec } = $props();
</script>

<Toggle label="Doubling cube" bind:checked={terms.cube} />
{#if terms.cube && terms.length === 0}
  <Toggle label="Jacoby rule" bind:checked={terms.jacoby} />
  <Toggle label="Beavers" bind:checked={terms.beavers} />
{:else if terms.cube}
  <Toggle label="Double as if for money" bind:checked={terms.money_rules} />
{/if}
<Toggle label="Duplicate dice" hint="Each set is played twice, seats swapped" bind:checked={terms.duplicate} />
