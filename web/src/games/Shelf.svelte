<!-- All six games. The home screen shows it, so it fetches nothing of theirs. -->
<script lang="ts">
  import { href } from '../router.svelte';

  /** Each has a ground, a figure on it, and the places of its dark and light pieces. */
  const GAMES: [title: string, ground: string, paint: string, figure: string, dark: number[], light: number[]][] = [
    ['Backgammon', '#2f5f52', '#c9b88f', 'M0 0h20L10 28ZM40 0h20L50 28ZM20 60h20L30 32Z', [2], [7]],
    ['Checkers', '#ecd5a7', '#9a6238', 'M20 0h20v60H20ZM0 20h60v20H0Z', [7, 3], [1]],
    ['Othello', '#2c7a55', '#123b29', 'M19.5 0h1v60h-1ZM39.5 0h1v60h-1ZM0 19.5h60v1H0ZM0 39.5h60v1H0Z', [1, 3], [4, 0]],
    [
      'Hex',
      '#ddb673',
      '#b98f4b',
      'M30 17l11 6.5v13L30 43l-11-6.5v-13ZM8 57l-8-4V38l8-4 11 6v11ZM52 3l8 4v15l-8 4-11-6V9Z',
      [4, 8],
      [0],
    ],
    ['Breakthrough', '#dde3e4', '#87a0b0', 'M20 0h20v60H20ZM0 20h60v20H0Z', [0, 2], [4, 7]],
    ['Konane', '#766860', '#5d514b', 'M22 30a8 8 0 1 0 0-.1Z', [0, 2, 6, 8], [1, 3, 5, 7]],
  ];
</script>

<nav aria-label="Games">
  {#each GAMES as [title, ground, paint, d, dark, light], place (title)}
    <a class="card" href={href(place ? `games/${title.toLowerCase()}` : 'play')}>
      <svg viewBox="0 0 60 60" style:background={ground} aria-hidden="true">
        <path {d} fill={paint} fill-rule="evenodd" />
        {#each [...dark, ...light] as cell (cell)}
          {const fill = $derived(light.includes(cell) ? '#f7f1e1' : place ? '#222' : '#b8392b')}
          <circle cx={10 + 20 * (cell % 3)} cy={10 + 20 * Math.floor(cell / 3)} r="7.5" {fill} stroke="#0006" />
        {/each}
      </svg>
      {title}
    </a>
  {/each}
</nav>

<style>
  nav {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 0.6rem;
  }
  a {
    display: grid;
    gap: 0.4rem;
    justify-items: center;
    padding: 0.8rem 0.2rem 0.6rem;
    font-size: clamp(0.8rem, 1.2vw, 1rem);
    font-weight: 600;
    color: inherit;
    text-decoration: none;
  }
  a:hover {
    border-color: var(--accent);
  }
  svg {
    width: 4rem;
    border-radius: 0.5rem;
  }
  @media (width >= 720px) {
    nav {
      grid-template-columns: repeat(6, 1fr);
      gap: 0.75rem;
    }
  }
</style>
