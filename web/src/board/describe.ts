import { BAR, OFF, type Position } from './geometry';
import { SIDES } from './palette';

/** A position in words, for screen readers. Each side's points are in its own numbering. */
export function describe({ checkers, cube, mover, dice }: Position): string {
  const where = (place: number) => (place === BAR ? 'on the bar' : place === OFF ? 'off' : `on ${place}`);
  const sides = (['first', 'second'] as const).map((seat) => {
    const stacks = checkers[seat].flatMap((count, place) => (count > 0 ? `${count} ${where(place)}` : []));
    return `${SIDES[seat].name} has ${stacks.reverse().join(', ')}.`;
  });
  const left = dice.filter((die) => !die.used).map((die) => die.pips);
  const turn = mover ? `${SIDES[mover].name} to play ${left.join(', ')}.` : '';
  return `${sides.join(' ')} The cube is on ${cube.value}${cube.owner ? `, ${SIDES[cube.owner].name}’s` : ''}. ${turn}`;
}
