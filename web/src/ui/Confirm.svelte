<!-- Asks before something that cannot be undone. -->
<script lang="ts">
  import Modal from './Modal.svelte';
  import { attempt } from './toasts.svelte';

  interface Props {
    title: string;
    text: string;
    action?: string;
    refusal?: string;
    run: () => unknown;
    onclose: () => void;
  }
  const { title, text, action = 'Delete', refusal = 'Keep it', run, onclose }: Props = $props();

  function agree(): void {
    void attempt(run);
    onclose();
  }
</script>

<Modal {title} {onclose}>
  <div class="stack">
    <p>{text}</p>
    <div class="row">
      <button onclick={onclose}>{refusal}</button><button class="danger" onclick={agree}>{action}</button>
    </div>
  </div>
</Modal>
