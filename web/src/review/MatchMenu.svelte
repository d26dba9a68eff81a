<!-- All else that can be done with a match, and with the position shown. -->
<script lang="ts">
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import { clerk } from '../engine/lab';
  import type { ReplayRow } from '../generated/lab/ReplayRow';
  import PlayerSelect from '../lab/PlayerSelect.svelte';
  import { go } from '../router.svelte';
  import Confirm from '../ui/Confirm.svelte';
  import { download } from '../ui/files';
  import Menu from '../ui/Menu.svelte';
  import Modal from '../ui/Modal.svelte';
  import Toggle from '../ui/Toggle.svelte';
  import AddToSet from './AddToSet.svelte';
  import { type Entry, dateOf, library, titleOf } from './library.svelte';
  import { reviews, usualJudge } from './reviews.svelte';
  import { typing } from './typing.svelte';

  const { entry, row }: { entry: Entry; row?: ReplayRow } = $props();

  const ROLLED_OUT_OVER = 0.03;
  const RECORDS = { mat: 'Record (.mat)', sgf: 'GNU Backgammon (.sgf)', tavola: 'With analysis (.tavola)' };
  const REPORTS = { html: 'Report (.html)', xlsx: 'Workbook (.xlsx)' };
  let dialog = $state<'set' | 'judge' | 'delete'>();
  let player = $state(usualJudge().player);
  let rollOut = $state(false);
  const onclose = () => (dialog = undefined);

  async function save(ending: string): Promise<void> {
    const stored = await library.stored(entry);
    download(`${dateOf(entry)} ${titleOf(entry)}.${ending}`, await clerk((api) => api.exportMatches([stored], ending)));
  }

  async function playOn({ game, place }: ReplayRow): Promise<void> {
    const [{ openRecord }, { record }] = await Promise.all([import('../play/open'), library.stored(entry)]);
    await openRecord(record, { game: game - 1, place: place - 1 });
  }

  async function reviewAgain(): Promise<void> {
    onclose();
    await library.want(entry.id, { player, roll_out_over: rollOut ? ROLLED_OUT_OVER : null });
    reviews.start(entry.id);
  }

  async function remove(): Promise<void> {
    const { id } = entry;
    go('review');
    await library.remove(id);
  }

  const items = $derived([
    { label: 'Analyse this position', run: () => go(`analyse/${row?.view.xgid}`), disabled: !row },
    { label: 'Play on from here', run: () => row && playOn(row), disabled: !row },
    { label: 'Add position to a set…', run: () => (dialog = 'set'), disabled: !row },
    ...Object.entries({ ...RECORDS, ...REPORTS }).map(([ending, label], place) => ({
      label,
      run: () => save(ending),
      divided: place === 0,
      disabled: ending in REPORTS && !entry.review,
    })),
    { label: 'Review again…', run: () => (dialog = 'judge'), divided: true },
    ...(entry.draft ? [{ label: 'Correct the moves', run: () => entry.draft && typing.open(entry.draft) }] : []),
    { label: 'Delete…', run: () => (dialog = 'delete') },
  ]);
</script>

<Menu label="More" icon={Ellipsis} {items} />

{#if dialog === 'set' && row}
  <AddToSet xgid={row.view.xgid} comment={entry.comments[row.comment_key] ?? row.comment} {onclose} />
{:else if dialog === 'judge'}
  <Modal title="Review again" {onclose}>
    <div class="stack">
      <p class="faint">{entry.review ? `It was judged by ${entry.review.judge.player}. ` : ''}Your comments stay.</p>
      <label class="field">Judge <PlayerSelect label="Judge" bind:value={player} only={(one) => one.judges} /></label>
      <Toggle
        label="Roll out the errors"
        hint="Those over {ROLLED_OUT_OVER}. Surer, and takes minutes."
        bind:checked={rollOut}
      />
      <button class="primary" onclick={reviewAgain}>Review</button>
    </div>
  </Modal>
{:else if dialog === 'delete'}
  <Confirm
    title="Delete this match?"
    text="{titleOf(entry)} and your comments on it will be gone."
    run={remove}
    {onclose}
  />
{/if}
