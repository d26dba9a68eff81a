<!-- Before any room: make one, join one, or go back to one. -->
<script lang="ts">
  import { go, href } from '../router.svelte';
  import Entrance from './Entrance.svelte';
  import Ladder from './Ladder.svelte';
  import { inquire, serverAt } from './link';
  import NameField from './NameField.svelte';
  import OptionFields from './OptionFields.svelte';
  import { chosenServer, profile, tickets } from './profile.svelte';
  import { enter } from './room.svelte';
  import ServerCard from './ServerCard.svelte';
  import { sentence } from './wording';

  const MOST_LISTED = 8;

  let invitation = $state('');
  let input = $state<HTMLInputElement>();
  const game = $derived(profile.options.game);
  const server = $derived(chosenServer());
  const ladder = $derived(inquire(server, { type: 'ladder', game }));

  async function create(): Promise<void> {
    const { name, key, options } = profile;
    if (input?.reportValidity()) await enter(server, { type: 'create', name, key, options });
  }

  async function join(): Promise<void> {
    const [, address, watch, word = ''] = /^(?:(.*)#\/room\/(watch\/)?)?(.*)$/.exec(invitation.trim()) ?? [];
    const [host, code] = [address ? serverAt(address) : server, word.toUpperCase()];
    if (watch) return enter(host, { type: 'resume', token: word });
    if ((await tickets.get(code))?.server === host) return go(`room/${code}`);
    if (input?.reportValidity()) await enter(host, { type: 'join', code, name: profile.name, key: profile.key });
  }
</script>

<div class="page stack">
  <div class="top">
    <div>
      <h2>Play a friend</h2>
      <p class="faint">Make a room and send its link. No account is needed.</p>
    </div>
    <NameField bind:input />
  </div>
  {#await ladder catch error}<p class="card" role="alert">{sentence(error.message)}</p>{/await}
  <div class="columns">
    <div class="stack side">
      {#await tickets.all() then kept}
        {#if kept.length > 0}
          <section class="card" aria-label="Your rooms">
            <h3>Your rooms</h3>
            {#each kept.slice(0, MOST_LISTED) as { path, title } (path)}
              <a class="button quiet" href={href(`room/${path}`)}>
                <span>{title}</span><span class="chip">{path.includes('/') ? 'Watching' : path}</span>
              </a>
            {/each}
          </section>
        {/if}
      {/await}
      <section class="card stack" aria-label="Join a room">
        <h3>Join a room</h3>
        <Entrance action="Join" run={join}>
          <input
            required
            aria-label="Code or link"
            placeholder="Code or link"
            autocapitalize="characters"
            autocomplete="off"
            spellcheck="false"
            bind:value={invitation}
          />
        </Entrance>
      </section>
    </div>
    <section class="card stack main" aria-label="New room">
      <h3>New room</h3>
      <Entrance action="Create the room" run={create}>
        <OptionFields options={profile.options} onchange={(options) => (profile.options = options)} isNew />
      </Entrance>
    </section>
    <div class="stack side"><Ladder {game} {ladder} /><ServerCard /></div>
  </div>
</div>

<style>
  .page {
    max-width: 60rem;
  }
  .top,
  .columns {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.75rem;
    align-items: start;
  }
  h2 {
    font-size: 1.7rem;
  }
  [role='alert'] {
    overflow-wrap: anywhere;
    border-color: var(--warn);
  }
  a.button {
    justify-content: space-between;
    width: calc(100% + 1rem);
    max-width: none;
    padding: 0 0.5rem;
    margin: 0.2rem -0.5rem -0.2rem;
  }
  a span:first-child {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  @media (width >= 720px) {
    .top,
    .columns {
      grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
    }
    .top {
      align-items: end;
      padding-block: 2vh 0.4rem;
    }
    .columns {
      grid-template-rows: auto 1fr;
    }
    .main {
      grid-area: 1 / 1 / 3;
    }
  }
</style>
