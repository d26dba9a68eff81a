<!-- The choices of one decision, best first. Pointing at one shows it on the board. -->
<script lang="ts">
  import type { Candidate } from '../generated/lab/Candidate';
  import type { Decision } from '../generated/lab/Decision';
  import { signed } from '../ui/format';
  import { MARKS } from './words';

  let { decision, shown = $bindable() }: { decision: Decision; shown?: Candidate } = $props();
  const best = $derived(decision.candidates[0]);
</script>

<ol aria-label="Candidates">
  {#each decision.candidates as candidate (candidate.text)}
    {const { text, equity, chosen, depth, stderr } = $derived(candidate)}
    <li>
      <button
        class="quiet"
        aria-pressed={candidate === (shown ?? best)}
        title={stderr === null
          ? `Judged at depth ${depth}`
          : `Rolled out, with a standard error of ${stderr.toFixed(3)}`}
        onclick={() => (shown = candidate)}
        onpointerenter={() => (shown = candidate)}
      >
        <span class="text">{text}</span>
        {#if chosen}<span class={['chip', decision.mistake]}>
            played {decision.mistake && MARKS[decision.mistake]}
          </span>{/if}
        {#if depth < (best?.depth ?? 0)}<small class="faint">depth {depth}</small>{/if}
        <span class="num equity">{signed(equity)}</span>
        <span class="num faint loss">{candidate === best ? 'best' : signed(equity - (best?.equity ?? 0))}</span>
      </button>
    </li>
  {/each}
</ol>

<style>
  small {
    white-space: nowrap;
  }
  ol {
    padding: 0;
    margin: 0;
    font-size: 0.9rem;
    list-style: none;
  }
  button.quiet {
    width: 100%;
    min-height: 1.75rem;
    padding: 0 0.5rem;
  }
  button.quiet[aria-pressed='true'] {
    background: var(--accent-soft);
  }
  .text {
    text-align: left;
  }
  .equity {
    margin-left: auto;
  }
  .loss {
    flex: 0 0 3.2rem;
  }
  .error {
    color: var(--warn);
  }
  .blunder {
    color: var(--alarm);
  }
</style>
