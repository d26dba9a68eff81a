<script lang="ts">
  let { label, widths = $bindable(), disabled }: { label: string; widths: number[]; disabled?: boolean } = $props();
</script>

<label class="field" title="The units in each layer, such as 128, 64">
  {label}
  <input
    required
    {disabled}
    pattern="\s*\d+([\s,]+\d+)*\s*"
    value={widths.join(', ')}
    onchange={({ currentTarget: field }) =>
      field.checkValidity() &&
      (widths = field.value
        .trim()
        .split(/[\s,]+/)
        .map(Number))}
  />
</label>
