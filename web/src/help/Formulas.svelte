<script lang="ts">
  import { href } from '../router.svelte';
</script>

<h2>How a formula player thinks</h2>
<p>
  A formula player, after Peter Alfeld’s, counts 22 things that a person would notice: pips, checkers off, points made,
  anchors, blots under fire, checkers that are hemmed in. Its score for a position is the sum of
</p>
<p><code>weight × (own count − the opponent’s count)</code></p>
<p>
  It makes the play with the highest score. Two more numbers say how high a score it needs to double, and how low a
  score makes it pass. It knows nothing of the match score.
</p>
<p>
  It is weaker than a net, but every decision can be explained. Choose one as the analyst in
  <a href={href('analyse')}>Analyse</a> to see each feature’s part, and watch its choice change as you edit the weights.
</p>

<h3>Evolution</h3>
<p>
  Good weights can be bred. Change them at random, let the changed players play many games, and move towards those that
  did best. <b>Origin</b> is a first guess, and <b>Champion</b> is what hundreds of generations made of it. You can
  breed your own in the <a href={href('lab')}>lab</a>.
</p>

<h3>The random player</h3>
<p>It picks any legal play, never doubles and always takes. It is there to be beaten.</p>
