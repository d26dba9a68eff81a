<!-- Over the board, away from Roll: a double or a resignation to answer. -->
<script lang="ts">
  import { capitalised } from '../ui/format';
  import { isShortcut } from '../ui/keys';
  import Notice from './Notice.svelte';

  const ANSWERS = ['take', 'beaver', 'pass', 'accept', 'refuse'] as const;
  type Answer = (typeof ANSWERS)[number];

  interface Props {
    text: string;
    can: (answer: Answer) => boolean;
    disabled?: boolean;
    onanswer: (answer: Answer) => unknown;
  }

  const { text, can, disabled = false, onanswer }: Props = $props();

  const answers = $derived(ANSWERS.filter(can));

  /** Each answer has its first letter. Space is not among them, so that a hasty roll answers nothing. */
  function press(event: KeyboardEvent): void {
    const answer = answers.find((word) => word[0] === event.key.toLowerCase());
    if (answer && isShortcut(event) && !event.repeat) onanswer(answer);
  }
</script>

<svelte:window onkeydown={press} />

{#if answers.length > 0}
  <Notice label="Offer" title={text}>
    {#each answers as answer (answer)}
      {const label = $derived(capitalised(answer))}
      <button title="{label} ({label[0]})" {disabled} onclick={() => onanswer(answer)}>{label}</button>
    {/each}
  </Notice>
{/if}
