<script lang="ts">
  import { type Player, players } from '../players.svelte';

  interface Props {
    value: string;
    label: string;
    only?: (player: Player) => boolean;
    onchange?: (name: string) => void;
  }
  let { value = $bindable(), label, only, onchange }: Props = $props();
</script>

<select bind:value aria-label={label} onchange={(event) => onchange?.(event.currentTarget.value)}>
  {#each players.groups(only) as group (group.title)}
    <optgroup label={group.title}>
      {#each group.players as player (player.name)}<option value={player.name}>{player.label}</option>{/each}
    </optgroup>
  {/each}
</select>
