<script lang="ts">
  let { label, hint, checked = $bindable() }: { label: string; hint?: string; checked: boolean } = $props();
</script>

<label>
  <span>
    {label}
    {#if hint}<small class="faint">{hint}</small>{/if}
  </span>
  <input type="checkbox" role="switch" bind:checked />
</label>

<style>
  label {
    display: flex;
    gap: 0.8rem;
    align-items: center;
    justify-content: space-between;
    min-height: 1.8rem;
    cursor: pointer;
  }
  small {
    display: block;
    line-height: 1.25;
  }
  input[type='checkbox'] {
    width: 2.4rem;
    height: 1.4rem;
    appearance: none;
    cursor: inherit;
    background: radial-gradient(circle, var(--faint) 0.42rem, transparent 0.47rem) 0 / 1.3rem no-repeat var(--raised);
    border: 1px solid var(--rule);
    border-radius: 1rem;
    transition: background-position 0.12s;
  }
  input[type='checkbox']:checked {
    background: radial-gradient(circle, var(--on-accent) 0.47rem, transparent 0.52rem) 100% / 1.3rem no-repeat
      var(--accent);
    border-color: var(--accent);
  }
</style>
