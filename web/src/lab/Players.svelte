<script lang="ts">
  import Upload from '@lucide/svelte/icons/upload';
  import { type Player, players } from '../players.svelte';
  import { chooseAndOpen } from '../review/dropping';
  import { go, href } from '../router.svelte';
  import { attempt } from '../ui/toasts.svelte';
  import PlayerPage from './PlayerPage.svelte';
  import PlayerSelect from './PlayerSelect.svelte';

  const { name }: { name: string } = $props();

  const shown = $derived(players.find(name) ?? players.find('origin'));
  const strength = ({ pr, elo }: Player): string => (pr !== null ? `PR ${pr}` : elo !== null ? `${elo} Elo` : '');
</script>

<div class="workbench">
  <div class="card stack">
    <div class="spread">
      <h2>Players</h2>
      <button
        class="small"
        title="A .formula or .safetensors file; or drop it anywhere"
        onclick={() => attempt(chooseAndOpen)}
      >
        <Upload size={16} />Import
      </button>
    </div>
    <div class="field menu">
      <PlayerSelect label="Player" value={shown?.name ?? ''} onchange={(chosen) => go(`lab/players/${chosen}`)} />
    </div>
    <nav aria-label="Players">
      {#each players.groups() as group (group.title)}
        <h3 class="faint small">{group.title}</h3>
        {#each group.players as player (player.name)}
          <a href={href(`lab/players/${player.name}`)} aria-current={player === shown ? 'page' : undefined}>
            <span>{player.label}</span><small class="faint num">{strength(player)}</small>
          </a>
        {/each}
      {/each}
    </nav>
  </div>
  {#if shown}{#key `${shown.key} ${shown.name}`}<PlayerPage player={shown} />{/key}{/if}
</div>

<style>
  nav {
    max-height: calc(100dvh - 13rem);
    margin: -0.5rem -0.5rem 0;
    overflow-y: auto;
  }
  h3 {
    padding: 0.6rem 0.5rem 0.1rem;
  }
  a {
    display: flex;
    gap: 0.5rem;
    align-items: baseline;
    justify-content: space-between;
    padding: 0.2rem 0.5rem;
    color: inherit;
    text-decoration: none;
    white-space: nowrap;
    border-radius: 0.4rem;
    outline-offset: -2px;
  }
  a span {
    overflow: hidden;
    text-overflow: ellipsis;
  }
  a:hover {
    background: var(--raised);
  }
  a[aria-current] {
    font-weight: 600;
    background: var(--accent-soft);
  }
  @media (width < 800px) {
    nav {
      display: none;
    }
  }
  @media (width >= 800px) {
    .menu {
      display: none;
    }
  }
</style>
