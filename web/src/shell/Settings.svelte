<script lang="ts">
  import { ORIENTATIONS } from '../board/geometry';
  import { cores } from '../engine/cores.svelte';
  import PlayerSelect from '../lab/PlayerSelect.svelte';
  import { localVoice } from '../play/narrate';
  import { restoreSettings, settings } from '../settings.svelte';
  import StoragePanel from '../storage/StoragePanel.svelte';
  import { download } from '../ui/files';
  import { logged } from '../ui/log';
  import Modal from '../ui/Modal.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import Toggle from '../ui/Toggle.svelte';

  const { onclose }: { onclose: () => void } = $props();

  const options = <Value,>(values: Record<string, Value>) =>
    Object.entries(values).map(([label, value]) => ({ label, value }));
  const THEMES = options({ 'As the device': 'system', Light: 'light', Dark: 'dark' } as const);
  const SPEEDS = options({ Slow: 0.6, Normal: 1, Fast: 2, Fastest: 5 });
  const LOSSES = options({ Blunders: 0.08, Errors: 0.04, Slips: 0.02 });

  let voice = $state.raw(localVoice());
  if (window.speechSynthesis) speechSynthesis.onvoiceschanged = () => (voice = localVoice());

  function reset(): void {
    restoreSettings();
    cores.count = cores.most;
  }

  function saveLog(): void {
    const about = [navigator.userAgent, `${cores.count} of ${cores.most} workers`, JSON.stringify(settings)];
    download('tavola-log.txt', `${about.join('\n')}\n\n${logged()}\n`, 'text/plain');
  }
</script>

<Modal title="Settings" wide {onclose}>
  <div class="columns">
    <section class="stack">
      <h3>Board</h3>
      <Segmented label="Theme" options={THEMES} bind:value={settings.theme} />
      <select aria-label="View" bind:value={settings.view}>
        {#each Object.entries(ORIENTATIONS) as [view, { label }] (view)}<option value={view}>{label}</option>{/each}
      </select>
      <Toggle label="Animation" bind:checked={settings.animate} />
      <Segmented label="Speed" options={SPEEDS} bind:value={settings.speed} />
      <Toggle label="Highlight legal moves" bind:checked={settings.highlights} />
      <Toggle label="Point numbers" bind:checked={settings.numbers} />
      <Toggle label="Pip counts" bind:checked={settings.pips} />
      <Toggle
        label="Speak doubles and results"
        hint={voice ? undefined : 'This device has no English voice of its own'}
        bind:checked={settings.speak}
      />
    </section>
    <section class="stack">
      <h3>Playing</h3>
      <Toggle label="Auto roll" hint="Waits whenever you could double" bind:checked={settings.autoRoll} />
      <Toggle label="Auto move" hint="Makes a play when it is the only one" bind:checked={settings.autoMove} />
      <Toggle label="Auto start" hint="Begins the next game of a match" bind:checked={settings.autoStart} />
      <Toggle label="Auto save" hint="Keeps each match in your library" bind:checked={settings.autoSave} />
      <Toggle label="Time travel" hint="Lets you play on from an earlier move" bind:checked={settings.timeTravel} />
      <Toggle label="Scores in the move list" hint="White’s chances after each play" bind:checked={settings.scores} />
    </section>
    <section class="stack">
      <h3>Advice</h3>
      <div class="field">
        Judge, for hints, the tutor and scores
        <PlayerSelect label="Judge" only={(player) => player.judges} bind:value={settings.judge} />
      </div>
      <Toggle label="Tutor" hint="Speaks up before you confirm a mistake" bind:checked={settings.tutor} />
      {#if settings.tutor}<Segmented label="The tutor mentions" options={LOSSES} bind:value={settings.tutorLoss} />{/if}
      <label class="field">
        Workers: {cores.count} of {cores.most}
        <input type="range" min="1" max={cores.most} bind:value={cores.count} />
      </label>
    </section>
    <section class="stack">
      <h3>Your data</h3>
      <StoragePanel />
      <div class="row">
        <button onclick={saveLog}>Diagnostic log</button>
        <button onclick={reset}>Reset settings</button>
      </div>
    </section>
  </div>
</Modal>

<style>
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 17rem), 1fr));
    gap: 1.4rem 2.5rem;
  }
  section.stack {
    gap: 0.55rem;
  }
  h3 {
    padding-bottom: 0.3rem;
    border-bottom: 1px solid var(--rule);
  }
</style>
