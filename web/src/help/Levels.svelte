<script lang="ts">
  import { players } from '../players.svelte';
  import { href } from '../router.svelte';
</script>

<h2>How the levels play</h2>
<p>
  All the levels use one <a href={href('learn/nets')}>net</a>. They differ in how far they look and in how carefully.
  None of them ever sees a roll before it is thrown.
</p>
<table class="data">
  <thead><tr><th>Level</th><th>Character</th><th class="num">PR</th></tr></thead>
  <tbody>
    {#each players.all.filter(({ kind }) => kind === 'level') as { label, summary, pr } (label)}
      <tr><td><b>{label}</b></td><td>{summary}</td><td class="num">{pr?.toFixed(1)}</td></tr>
    {/each}
  </tbody>
</table>
<p>PR is the equity that a player throws away in a decision, on average, times 500. Lower is better.</p>

<h3>Erring like a person</h3>
<p>
  The four weakest levels consider the eight best plays, but overrate leaving no blots, and misjudge each play by a
  random amount. They double late, and err both ways in taking.
</p>

<h3>Looking ahead</h3>
<p>
  At depth 1 a player judges the position after each legal play. At depth 2 it tries each of the opponent’s 21 rolls,
  finds the best reply to each, and averages them. Depth 3 adds its own next roll, and so on. Each depth costs about
  twenty times the last, so only close plays go deeper.
</p>

<h3>The cube and the score</h3>
<p>
  From the chances of each ending, a formula of Rick Janowski’s gives the worth of doubling now and of keeping the cube
  for later. In a match, a table of the chances of winning from each score takes the place of points.
</p>

<h3>Endings and rollouts</h3>
<p>
  Once both sides are home, the net gives way to tables of every bear-off position. To settle a hard question, a
  <i>rollout</i> plays the position to its end many times, and subtracts each game’s luck.
</p>
