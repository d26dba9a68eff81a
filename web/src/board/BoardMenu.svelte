<!-- The views, and pictures of the board in `within`, or else of the page's first. -->
<script lang="ts">
  import Rotate from '@lucide/svelte/icons/rotate-cw-square';
  import { settings } from '../settings.svelte';
  import Menu from '../ui/Menu.svelte';
  import { ORIENTATIONS, type Orientation } from './geometry';

  const { within }: { within?: HTMLElement } = $props();

  async function save(kind: 'saveSvg' | 'savePng' | 'saveWholeView'): Promise<void> {
    const board = (within ?? document).querySelector<SVGSVGElement>('svg.board');
    if (board) await (await import('./pictures'))[kind](board);
  }

  const items = $derived([
    ...Object.entries(ORIENTATIONS).map(([view, { label }]) => ({
      label,
      chosen: view === settings.view,
      run: () => (settings.view = view as Orientation),
    })),
    { label: 'Save the board as SVG', run: () => save('saveSvg'), divided: true },
    { label: 'Save the board as PNG', run: () => save('savePng') },
    { label: 'Save the whole view as PNG', run: () => save('saveWholeView') },
  ]);
</script>

<Menu label="Board view and pictures" icon={Rotate} {items} />
