<script lang="ts">
  import { href } from '../router.svelte';
  import { GUESTS, RULES, THINKING } from './accounts';
  import { type Kit, labelOf } from './kits';

  const { kit }: { kit: Kit } = $props();
</script>

<article class="page narrow stack">
  <h3>Rules</h3>
  <ul>
    {#each RULES[kit.name] ?? [] as rule (rule)}<li>{rule}</li>{/each}
  </ul>
  <h3>How its AI thinks</h3>
  {#each THINKING[kit.name] ?? [] as paragraph (paragraph)}<p>{paragraph}</p>{/each}
  <p>
    The weak levels misjudge each move a little, as a person would. A level counts positions and not seconds, so it
    plays alike on every device. Level 5 gives the hints and judges reviews.
  </p>
  {#each kit.personas.slice(5) as { name, summary } (name)}
    <h3>{labelOf(name)}</h3>
    <p>{GUESTS[name] ?? `${summary}.`}</p>
    {#if name === 'samuel'}<a href={href('lab/samuel')}>Train your own Samuel in the lab</a>{/if}
    {#if name === 'blondie24'}<a href={href('lab/blondie')}>Evolve your own Blondie24 in the lab</a>{/if}
  {/each}
  <h3>Controls</h3>
  <p>
    Click or drag, and take a multiple jump hop by hop. On the board, the arrow keys go from cell to cell, <kbd>
      Enter
    </kbd>
    picks and <kbd>Esc</kbd> puts back. Elsewhere <kbd>←</kbd> and <kbd>→</kbd> go through the moves, <kbd>H</kbd> gives
    a hint and <kbd>U</kbd> undoes.
  </p>
</article>

<style>
  article {
    font-size: 1.03rem;
    line-height: 1.55;
  }
  h3 {
    margin-top: 0.7rem;
    font: 600 1.2rem var(--serif);
  }
  ul {
    padding-left: 1.2rem;
    margin: 0;
  }
</style>
