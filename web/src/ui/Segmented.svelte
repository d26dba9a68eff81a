<!-- One choice of a few. -->
<script lang="ts" generics="Value">
  interface Props {
    label: string;
    options: { value: Value; label: string }[];
    value: Value;
  }
  let { label, options, value = $bindable() }: Props = $props();
</script>

<div role="group" aria-label={label}>
  {#each options as option (option.label)}
    <button type="button" aria-pressed={option.value === value} onclick={() => (value = option.value)}>
      {option.label}
    </button>
  {/each}
</div>

<style>
  div {
    display: flex;
    flex: none;
    gap: 2px;
    padding: 3px;
    background: var(--raised);
    border-radius: 0.65rem;
  }
  button {
    flex: 1 1 auto;
    min-height: 2.1rem;
    padding: 0 0.55rem;
    font-size: 0.92rem;
    color: var(--faint);
    white-space: nowrap;
    background: none;
    border-color: transparent;
  }
  [aria-pressed='true'] {
    color: var(--ink);
    background: var(--card);
    border-color: var(--accent);
  }
</style>
