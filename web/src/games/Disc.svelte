<!-- A side's colour, beside its name. -->
<script lang="ts">
  import type { Seat } from '../generated/Seat';
  import { type Kit, isDark } from './kits';

  const { kit, seat }: { kit: Kit; seat: Seat } = $props();
</script>

<span class={['disc', { dark: isDark(kit, seat) }]}></span>

<style>
  .dark {
    background: #1d1c1c;
    border-color: #888;
  }
</style>
