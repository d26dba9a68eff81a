<!-- One piece, about the origin. -->
<script lang="ts">
  const { game, dark, king = false }: { game: string; dark: boolean; king?: boolean } = $props();

  const fill = $derived(dark ? 'url(#dark-piece)' : 'url(#light-piece)');
  const stroke = $derived(dark ? '#000' : '#85795a');
  const PAWN = 'M-29 39v-6q0-8 12-13q9-9 9-22h-8q-3-6 7-10a16.5 16.5 0 1 1 18 0q10 4 7 10h-8q0 13 9 22q12 5 12 13v6Z';
</script>

{#if game === 'breakthrough'}
  <ellipse cy="39" rx="33" ry="6" opacity="0.25" />
  <path d={PAWN} {fill} stroke={dark ? '#000' : '#3d382b'} stroke-width="2.5" stroke-linejoin="round" />
{:else if game === 'othello'}
  <circle cx="1" cy="4" r="41" opacity="0.3" />
  <circle class={['face', { down: !dark }]} r="41" fill="url(#dark-piece)" />
  <circle class={['face', { down: dark }]} r="41" fill="url(#light-piece)" />
{:else if game === 'checkers'}
  <circle cx="1" cy="7" r="39" opacity="0.3" />
  <circle cy="4" r="38" fill={dark ? '#0b0a0a' : '#b3a583'} {stroke} />
  <g transform="translate(0 {king ? -5 : -1})">
    <circle r="38" {fill} {stroke} />
    <g fill="none" stroke={dark ? '#6b6866' : '#b3a583'} stroke-width="2">
      <circle r="30" />
      {#if !king}<circle r="19" opacity="0.6" />{/if}
    </g>
    {#if king}
      <path d="M-17 13l-4-23l12 9l9-17l9 17l12-9l-4 23Z" fill={dark ? '#ffc93c' : '#8a5a12'} />
    {/if}
  </g>
{:else}
  {const [rx, ry] = $derived(game === 'konane' ? [35, 32] : [40, 40])}
  <ellipse cx="2" cy="5" {rx} {ry} opacity="0.33" />
  <ellipse {rx} {ry} {fill} {stroke} stroke-width="1.5" />
{/if}

<style>
  /* One face narrows to nothing, and then the other widens. */
  .face {
    transition: scale calc(0.7 * var(--pace)) ease-out calc(0.7 * var(--pace));
  }
  .down {
    scale: 0 1;
    transition-timing-function: ease-in;
    transition-delay: 0s;
  }
</style>
