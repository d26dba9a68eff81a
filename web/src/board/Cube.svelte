<script lang="ts">
  import { HEIGHT, MIDDLE, type Position, RIM, SHELF } from './geometry';
  import { INLAY, MARK } from './palette';

  const { game, upright, sideways }: { game: Position; upright: string; sideways: boolean } = $props();

  const SIZE = 56;
  const x = SHELF / 2;
  const offered = $derived(game.offer?.kind === 'double' ? game.offer.value : undefined);
  const y = $derived.by(() => {
    if (offered || game.cube.owner === null) return MIDDLE;
    return game.cube.owner === 'first' ? HEIGHT - RIM - SIZE / 2 : RIM + SIZE / 2;
  });
  const value = $derived(offered ?? game.cube.value);
</script>

{#if game.crawford_game}
  <text
    transform="translate({x} {MIDDLE}) {upright} rotate({sideways ? 0 : -90})"
    dy="0.35em"
    font-size="24"
    font-weight="700"
    letter-spacing="6"
    fill={INLAY}
  >
    CRAWFORD
  </text>
{:else if game.rules.cube_limit > 1 || value > 1}
  <g transform="translate({x} {y})" style:transform="translate({x}px, {y}px)">
    <rect x={-SIZE / 2} y={-SIZE / 2} width={SIZE} height={SIZE} rx="9" fill={offered ? MARK : '#efe3c4'} />
    <text transform={upright} dy="0.35em" font-size={value > 99 ? 18 : 30} font-weight="700" fill="#2a2419">
      {value}
    </text>
  </g>
{/if}

<style>
  g {
    transition: transform var(--pace);
  }
</style>
