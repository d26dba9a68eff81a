<!-- A board, as large as the window allows, and the panels beside or below it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Size } from '../generated/games/Size';
  import { Grid } from './board/grid';
  import type { Kit } from './kits';

  const { kit, size, board, children }: { kit: Kit; size: Size; board: Snippet; children: Snippet } = $props();

  const { width, height } = $derived(new Grid(kit.layout, size));
</script>

<div class="split" style:--aspect={width / height}>
  <div>{@render board()}</div>
  <aside aria-label="Game">{@render children()}</aside>
</div>

<style>
  @media (orientation: landscape) {
    /* The title's row takes the room that backgammon gives to its players. */
    .split {
      --bar: 2.1rem;
    }
    .split > aside {
      align-self: stretch;
      min-height: min(32rem, 100dvh - 9rem);
      padding-top: 0;
    }
  }
</style>
