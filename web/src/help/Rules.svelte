<script lang="ts">
  import Board from '../board/Board.svelte';
  import { positionOf } from '../board/position';
  import { USUAL_RULES, opening } from '../play/sitting';

  const game = positionOf({ ...opening(USUAL_RULES), phase: { moving: [3, 1] } });
  const arrows = [
    { from: 8, die: 3 },
    { from: 6, die: 1 },
  ];
</script>

<h2>The rules of backgammon</h2>
<p>
  It is a race. Each side has 15 checkers, and moves them from its point 24 towards its point 1, in opposite directions.
  Bring all of yours into your home board, points 6 to 1, and take them off. Whoever takes off the last one wins.
</p>
<figure>
  <Board {game} {arrows} />
  <figcaption>The start. White plays 3-1 with 8/5 6/5, and so makes a point.</figcaption>
</figure>

<h3>Moving</h3>
<ul>
  <li>To begin, each side throws one die. The higher plays both numbers.</li>
  <li>Each die moves one checker that many points. One checker may use both, if it can land in between.</li>
  <li>A double is played four times.</li>
  <li>You cannot land where your opponent has two checkers or more.</li>
  <li>You must play as much of the roll as you can. If either die can be played but not both, play the higher.</li>
</ul>

<h3>Hitting</h3>
<p>
  A lone checker is a <i>blot</i>. Land on it, and it goes to the bar. Its owner must bring it in again, with a 1 on
  point 24 down to a 6 on point 19, before moving anything else. Failing to come in is called a <i>dance</i>.
</p>

<h3>Bearing off</h3>
<p>
  Once all your checkers are home, a die takes a checker off the point of its number. If no checker is that far back, it
  takes one off your highest point. You may move within the board instead.
</p>

<h3>What a game is worth</h3>
<p>
  A plain win is 1 point. If the loser has borne off nothing, it is a <i>gammon</i>, worth 2. If the loser also has a
  checker on the bar or in the winner’s home board, it is a <i>backgammon</i>, worth 3.
</p>

<h3>The doubling cube</h3>
<p>
  Before you roll, you may offer to double the stakes. Your opponent either <i>passes</i>, and loses the present stake,
  or <i>takes</i>, and then owns the cube: only its owner may double next. The result is multiplied by the cube. With
  about one chance in four of winning, it is right to take.
</p>

<h3>Matches and money play</h3>
<ul>
  <li>A match goes to whoever first reaches its length in points.</li>
  <li>When a side first needs just one point, nobody may double for one game: the <i>Crawford game</i>.</li>
  <li>Money play has no end. With the <i>Jacoby rule</i>, gammons count only once the cube has been turned.</li>
  <li>With <i>beavers</i>, a player who is doubled may double again at once, and keep the cube.</li>
</ul>

<h3>Reading the figures</h3>
<p>
  <code>53: 13/8 6/3*</code> is a roll of 5-3, played from 13 to 8 and from 6 to 3, where it hit. <i>Pips</i> are the
  points that a side still has to travel. <i>Equity</i> is what a position is worth on average, where winning the cube’s value
  is +1 and losing it is −1.
</p>
