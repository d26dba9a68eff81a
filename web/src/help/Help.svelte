<script lang="ts">
  import { route } from '../router.svelte';
  import Tabs from '../ui/Tabs.svelte';
  import Formulas from './Formulas.svelte';
  import Guide from './Guide.svelte';
  import Levels from './Levels.svelte';
  import Nets from './Nets.svelte';
  import Rules from './Rules.svelte';

  const RULES = { path: 'learn/rules', label: 'Rules', text: Rules };
  const PAGES = [
    RULES,
    { path: 'learn/app', label: 'Controls', text: Guide },
    { path: 'learn/levels', label: 'Levels', text: Levels },
    { path: 'learn/nets', label: 'Nets', text: Nets },
    { path: 'learn/formulas', label: 'Formulas', text: Formulas },
  ];
  const page = $derived(PAGES.find(({ path }) => path === `learn/${route.rest}`) ?? RULES);
</script>

<div class="page narrow">
  <Tabs label="Topics" tabs={PAGES} current={page.path} />
  <article class="stack"><page.text /></article>
</div>

<style>
  article {
    padding-top: 1.4rem;
    font-size: 1.03rem;
    line-height: 1.55;
  }
  article :global {
    h2 {
      font-size: 1.7rem;
    }
    h3 {
      margin-top: 0.7rem;
      font: 600 1.2rem var(--serif);
    }
    ul {
      padding-left: 1.2rem;
      margin: 0;
    }
    figure {
      width: min(100%, 24rem * var(--aspect));
      margin: 0.4rem auto;
    }
    figcaption {
      margin-top: 0.5rem;
      font-size: 0.88rem;
      color: var(--faint);
      text-align: center;
    }
  }
</style>
