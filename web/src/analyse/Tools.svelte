<script lang="ts">
  import Copy from '@lucide/svelte/icons/share-2';
  import Undo from '@lucide/svelte/icons/undo-2';
  import { ask } from '../engine/analysis';
  import { catchUp, current } from '../play/current.svelte';
  import NewMatch from '../play/NewMatch.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import Menu from '../ui/Menu.svelte';
  import Modal from '../ui/Modal.svelte';
  import { copy } from '../ui/clipboard';
  import { START, type Study } from './study.svelte';

  const { study, onpaste }: { study: Study; onpaste: (text: string) => void } = $props();

  let dialog = $state<'game' | 'set'>();
  const xgid = $derived(study.shown.game.xgid ?? '');
  const onclose = () => (dialog = undefined);
  void catchUp();

  const presets = $derived([
    {
      label: 'From the current game',
      disabled: !current.match,
      run: () => study.change(current.match?.setupAt() ?? {}),
    },
    { label: 'From the start', run: () => study.change({ board: START.board, cube: START.cube }) },
    { label: 'All on the bar', run: () => study.allOnBar() },
  ]);
  const shares = $derived(
    [
      { label: 'Copy the XGID', run: () => copy(xgid) },
      { label: 'Copy the GNU ID', run: async () => copy(await ask((engine) => engine.gnuId(study.setup))) },
      { label: 'Copy the link', run: () => copy(location.href) },
      { label: 'Add to a drill set…', divided: true, run: () => (dialog = 'set') },
    ].map((item) => ({ ...item, disabled: !xgid })),
  );

  function submit(event: SubmitEvent & { currentTarget: HTMLFormElement }): void {
    event.preventDefault();
    onpaste(String(new FormData(event.currentTarget).get('id')));
  }

  function paste(event: ClipboardEvent & { currentTarget: HTMLInputElement }): void {
    event.preventDefault();
    // The field may have been edited, and an ID that changes nothing would not refill it.
    event.currentTarget.value = xgid;
    onpaste(event.clipboardData?.getData('text') ?? '');
  }
</script>

<div>
  <Menu label="Set up" items={presets} />
  <button disabled={!xgid} onclick={() => (dialog = 'game')}>Play from here</button>
  <IconButton icon={Undo} label="Undo" disabled={!study.canUndo} onclick={() => study.undo()} />
  <Menu label="Share" icon={Copy} items={shares} />
</div>
<form onsubmit={submit}>
  <input
    name="id"
    aria-label="XGID or GNU ID"
    title="Paste an XGID or a GNU ID here"
    placeholder="Paste an XGID or a GNU ID"
    autocomplete="off"
    autocapitalize="off"
    spellcheck="false"
    value={xgid}
    onfocus={(event) => event.currentTarget.select()}
    onpaste={paste}
  />
</form>
<p class="faint small">Drag any checker anywhere, or paste an XGID or a GNU ID.</p>

{#if dialog === 'game'}
  <Modal title="Play from here" {onclose}><NewMatch like={current.match} from={study.setup} /></Modal>
{:else if dialog === 'set'}
  {#await import('../review/AddToSet.svelte') then { default: AddToSet }}<AddToSet {xgid} {onclose} />{/await}
{/if}

<style>
  div {
    display: flex;
    gap: 0.4rem;
    white-space: nowrap;
  }
  button {
    margin-right: auto;
  }
  form input {
    width: 100%;
    min-height: 2rem;
    font: 0.75rem monospace;
    color: var(--faint);
    text-overflow: ellipsis;
  }
</style>
