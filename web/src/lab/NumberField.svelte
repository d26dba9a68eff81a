<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements';

  let {
    label,
    title,
    value = $bindable(),
    ...rest
  }: { label: string; value: number | null } & HTMLInputAttributes = $props();
</script>

<label class="field" {title}>{label} <input type="number" required {...rest} bind:value /></label>
