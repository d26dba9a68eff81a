<script lang="ts">
  import { untrack } from 'svelte';
  import Modal from '../ui/Modal.svelte';
  import type { Match } from './match.svelte';
  import SeatChooser from './SeatChooser.svelte';
  import { named } from './seats';

  const { match, onclose }: { match: Match; onclose: () => void } = $props();

  const seats = $state(untrack(() => structuredClone(match.sitting.seats)));

  function change(event: SubmitEvent): void {
    event.preventDefault();
    match.rearrange({ seats: named($state.snapshot(seats)) });
    onclose();
  }
</script>

<Modal title="Change players" {onclose}>
  <form class="stack" onsubmit={change}>
    <SeatChooser seat="first" bind:occupant={seats.first} />
    <SeatChooser seat="second" bind:occupant={seats.second} />
    <p class="faint small">The match goes on from where it is, and its record takes these names.</p>
    <button class="primary">Change</button>
  </form>
</Modal>
