<!-- What can be done to the match as a whole. -->
<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import Flag from '@lucide/svelte/icons/flag';
  import Microscope from '@lucide/svelte/icons/microscope';
  import { go } from '../router.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import Menu from '../ui/Menu.svelte';
  import { begin } from './current.svelte';
  import type { Match } from './match.svelte';
  import { duplicated, newSitting, opening, restarted } from './sitting';

  const { match }: { match: Match } = $props();

  const DIALOGS = {
    fresh: () => import('./NewMatchDialog.svelte'),
    resign: () => import('./Resign.svelte'),
    players: () => import('./ChangePlayers.svelte'),
    dice: () => import('./DiceReport.svelte'),
  };
  const FORMATS = [
    ['mat', 'Save as .mat, for any program'],
    ['sgf', 'Save as .sgf, for GNU Backgammon'],
    ['tavola', 'Save as .tavola, with everything'],
  ] as const;
  const records = () => import('./records');
  let dialog = $state<keyof typeof DIALOGS>();

  const files = [
    ...FORMATS.map(([ending, label]) => ({ label, run: async () => (await records()).saveFile(match, ending) })),
    { label: 'Open a record…', divided: true, run: async () => (await import('./open')).chooseRecord() },
  ];
  const more = $derived.by(() => {
    const { line, game, gameNumber, sitting, view } = match;
    const { paused, seats, realDice } = sitting;
    return [
      { label: paused ? 'Resume' : 'Pause', run: () => match.rearrange({ paused: !paused }) },
      { label: 'Restart this game', run: () => match.addLine(restarted(line, game, gameNumber)) },
      {
        label: game.mirrored ? 'Duplicate back' : 'Duplicate this game',
        disabled: !game.mirrored && !game.awarded && !Object(match.setupAt(game.deeds.length).phase).over,
        run: () => match.addLine(duplicated(line, game, gameNumber)),
      },
      { label: 'Zero the score', run: () => begin(newSitting(seats, opening(view.game.rules), { realDice })) },
      { label: 'Change players…', run: () => (dialog = 'players') },
      { label: 'Check the dice…', divided: true, run: () => (dialog = 'dice') },
      { label: 'Review this match', run: async () => (await records()).review(match) },
      { label: 'Keyboard and gestures', run: () => go('learn/app') },
    ];
  });
</script>

<div>
  <button onclick={() => (dialog = 'fresh')}>New match</button>
  <IconButton icon={Flag} label="Resign" disabled={!match.can('concede')} onclick={() => (dialog = 'resign')} />
  <IconButton
    icon={Microscope}
    label="Analyse this position"
    disabled={!!match.view.game.result}
    onclick={() => go(`analyse/${match.view.game.xgid}`)}
  />
  <Menu label="Records" icon={Download} items={files} />
  <Menu label="More" icon={Ellipsis} items={more} />
</div>

{#if dialog}
  {#await DIALOGS[dialog]() then loaded}<loaded.default {match} onclose={() => (dialog = undefined)} />{/await}
{/if}

<style>
  div {
    display: flex;
    align-items: center;
  }
  button {
    margin-right: auto;
    white-space: nowrap;
  }
  @media (orientation: landscape) {
    div {
      order: 1;
    }
  }
</style>
