<script lang="ts">
  import Board from '../board/Board.svelte';
  import { positionOf } from '../board/position';
  import { readyLevels } from '../engine/bots';
  import Shelf from '../games/Shelf.svelte';
  import { catchUp, challenge, current } from '../play/current.svelte';
  import { USUAL_LEVEL, USUAL_RULES, opening } from '../play/sitting';
  import { nameAt } from '../play/wording';
  import { players } from '../players.svelte';
  import { href } from '../router.svelte';
  import { SCREENS } from '../routes';

  // Play says what is wrong, should either fail.
  void Promise.allSettled([catchUp(), readyLevels()]);

  const START = positionOf(opening(USUAL_RULES));
  const levels = players.all.filter(({ kind }) => kind === 'level');
  let level = $state(levels.findIndex(({ name }) => name === USUAL_LEVEL));
  const opponent = $derived(levels[level]);
  const unfinished = $derived(current.match?.view.game.match_winner ? undefined : current.match);
</script>

<div class="page">
  <section class="hero">
    <div class="stack">
      <h2>Backgammon, to play and to understand</h2>
      <p class="faint">
        An engine that taught itself, right here in your browser. No account, and nothing leaves your device.
      </p>
      {#if unfinished}
        {const { score } = $derived(unfinished.view.game)}
        <a class="button primary" href={href('play')}>
          Continue: {nameAt(unfinished, 'first')}
          {score.first}, {nameAt(unfinished, 'second')}
          {score.second}
        </a>
      {/if}
      <div class="card stack">
        <label>
          <span class="spread">
            <b>{opponent?.label}</b><span class="faint small">Level {level + 1} of {levels.length}</span>
          </span>
          <input
            type="range"
            max={levels.length - 1}
            aria-label="Level"
            aria-valuetext={opponent?.label}
            bind:value={level}
          />
          <span class="faint small">{opponent?.summary}</span>
        </label>
        <button class={{ primary: !unfinished }} onclick={() => challenge(opponent?.name ?? USUAL_LEVEL)}>
          Play a match to {USUAL_RULES.length}
        </button>
      </div>
    </div>
    <div class="picture"><Board game={unfinished?.view.game ?? START} /></div>
    <div class="shelf"><Shelf /></div>
  </section>
  <div class="cards">
    {#each SCREENS as { section, title, card } (section)}
      {#if card}
        <a class="card" href={href(section)}>
          <span class="icon"><card.icon size={22} /></span>
          <h3>{title}</h3>
          <p class="faint small">{card.text}</p>
        </a>
      {/if}
    {/each}
  </div>
</div>

<style>
  .hero {
    display: grid;
    gap: 1.2rem 3rem;
    align-items: center;
    padding: 0.5rem 0 0.75rem;
  }
  h2 {
    font-size: clamp(1.6rem, 3.4vw, 2.5rem);
    line-height: 1.12;
  }
  .hero :is(button, .button) {
    min-height: 3rem;
    font-size: 1.05rem;
  }
  input {
    display: block;
    width: 100%;
    height: 1.8rem;
    margin: 0;
  }
  .shelf {
    grid-column: 1 / -1;
  }
  .picture {
    justify-self: center;
    width: min(100%, 30rem * var(--aspect));
  }
  .cards {
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 12.5rem), 1fr));
  }
  a.card {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 0.5rem 0.7rem;
    align-content: start;
    align-items: center;
    color: inherit;
    text-decoration: none;
  }
  a.card:hover {
    border-color: var(--accent);
  }
  a.card p {
    grid-column: 1 / -1;
  }
  .icon {
    display: flex;
    padding: 0.45rem;
    color: var(--accent);
    background: var(--accent-soft);
    border-radius: 0.6rem;
  }
  @media (width >= 720px) {
    .hero {
      grid-template-columns: minmax(18rem, 2fr) 3fr;
      padding-top: 3vh;
    }
  }
  @media (width < 720px) {
    .picture {
      order: 1;
    }
  }
</style>
