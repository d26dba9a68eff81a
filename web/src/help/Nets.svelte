<script lang="ts">
  import { href } from '../router.svelte';
</script>

<h2>How a net thinks</h2>
<p>
  A neural net turns a position into six chances: of winning and of losing, each plainly, by a gammon or by a
  backgammon. To move, it judges the position after every legal play and takes the best.
</p>

<h3>What it sees</h3>
<p>
  For each point and each side, the net is told whether there is one checker, two, three, or more. These numbers pass
  through layers of units. Each unit adds up its inputs, each times a weight, and bends the sum. All that the net knows
  is in those weights.
</p>

<h3>How it learns</h3>
<p>
  Nobody teaches it. It starts with random weights and plays against itself. What it thinks of a position one move later
  is a little nearer the truth than what it thinks now, and at the end of a game the truth is known. So each opinion is
  nudged towards the next, and knowledge seeps back from the ending to the opening. This is <i>
    temporal-difference learning
  </i>.
</p>

<h3>Two recipes</h3>
<ul>
  <li>
    <b>Classic nets</b> are small, see only the checkers, and learn from the dice that happened to fall. Their λ sets how
    far back each surprise is felt.
  </li>
  <li>
    <b>The levels’ net</b> is far larger, and is also told of shots, blockades and the race. It learns from the average over
    all 21 rolls, which has no luck in it. A small second net picks the plays worth showing to it.
  </li>
</ul>
<p>In the <a href={href('lab')}>lab</a> you can read each net’s recipe, and train one of your own.</p>
