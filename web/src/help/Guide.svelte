<script lang="ts">
  const KEYS = [
    [['Space'], 'Roll, or confirm the play'],
    [['←', '→'], 'Go through the checkers that can move, and then their destinations'],
    [['Enter'], 'Pick the checker up, or put it down'],
    [['1', '6'], 'Move the marked checker by that die, or type real dice'],
    [['Esc'], 'Put the checker back'],
    [['U'], 'Undo a step'],
    [['H'], 'Hint'],
    [['D', 'T', 'P', 'B'], 'Double, take, pass, beaver'],
    [['A', 'R'], 'Accept or refuse a resignation'],
    [['Y'], 'Overrule the tutor'],
    [['N'], 'Next game'],
    [['↑', '↓', 'Home', 'End'], 'Go through the moves'],
    [['F'], 'Play on from an earlier move with fresh dice; Space keeps the same'],
  ] as const;
</script>

<h2>Using the board</h2>
<p>
  Drag a checker, or click it and then its destination. One click is enough when a checker has only one place to go, or
  when only one checker can reach the point that you click. Nothing counts until you confirm, with the button or a click
  on the dice.
</p>

<h3>Going back</h3>
<p>
  Click any row of the move list to see that decision again. <b>Same dice</b> plays on with the rolls that followed, and
  <b>Fresh dice</b> with new ones. Either begins a new line, and the old one stays in the menu above the list.
</p>
<p>
  <b>Duplicate</b> plays a finished game again with each side given the other’s checkers and dice, to show how much was luck.
  When those dice run out, fresh ones follow. Doing it again brings back the original board and dice.
</p>

<h3>Keys</h3>
<table class="data">
  <thead><tr><th>Key</th><th>What it does</th></tr></thead>
  <tbody>
    {#each KEYS as [keys, meaning] (meaning)}
      <tr>
        <td>
          {#each keys as key, index (key)}{index > 0 ? (key === '6' ? ' to ' : ' ') : ''}<kbd>{key}</kbd>{/each}
        </td>
        <td>{meaning}</td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  kbd {
    white-space: nowrap;
  }
</style>
