/** What the page says about a match. */
import { SIDES } from '../board/palette';
import type { GameResult } from '../generated/GameResult';
import type { Offer } from '../generated/Offer';
import type { Rules } from '../generated/Rules';
import type { Seat } from '../generated/Seat';
import type { Win } from '../generated/Win';
import { players } from '../players.svelte';
import { capitalised, points } from '../ui/format';
import type { Match } from './match.svelte';
import { awaitsThrow, awaitsTypedDice } from './pacer.svelte';

export const YOU = 'You';
export const WINS: Record<Win, string> = { single: 'a single game', gammon: 'a gammon', backgammon: 'a backgammon' };

export function nameAt(match: Match, seat: Seat): string {
  const { name, player } = match.sitting.seats[seat];
  const shown = player && players.find(player)?.own === false ? capitalised(name) : name;
  return shown.replace(/,depth=(\d)$/, ', depth $1') || SIDES[seat].name;
}

/** Such as "You win" and "Expert wins". */
export function does(match: Match, seat: Seat, verb: string): string {
  const name = nameAt(match, seat);
  return `${name} ${verb}${name === YOU ? '' : 's'}`;
}

export function stakes({ length, jacoby, beavers, cube_limit }: Rules): string {
  const parts = [jacoby && 'Jacoby', beavers && 'beavers', cube_limit === 1 && 'no cube'];
  return [length > 0 ? `Match to ${length}` : 'Money play', ...parts].filter(Boolean).join(', ');
}

export function offerText(match: Match, offer: Offer): string {
  return offer.kind === 'double'
    ? `${does(match, offer.by, 'double')} to ${offer.value}`
    : `${does(match, offer.by, 'offer')} to resign ${WINS[offer.win]}, for ${points(offer.points)}`;
}

export function resultText(match: Match, { winner, points: won }: GameResult): string {
  const { match_winner, rules } = match.view.game;
  return `${does(match, winner, 'win')} ${match_winner && rules.length > 0 ? 'the match' : points(won)}`;
}

/** Why a game is worth what it is. */
export function resultReason({ ending, win, points: won }: GameResult, cube: number): string {
  if (ending === 'conceded') return 'The match was conceded.';
  if (ending === 'passed') return `The double was passed, with the cube on ${cube}: ${points(won)}.`;
  const causes = {
    single: '',
    gammon: ' (no checker off)',
    backgammon: ' (no checker off, and one still at the back)',
  };
  const how = capitalised(WINS[win]) + (ending === 'resigned' ? ', resigned' : causes[win]);
  if (win !== 'single' && won === cube) return `${how}, but with the cube unturned the Jacoby rule makes it 1 point.`;
  return `${how}: ${cube > 1 ? `${won / cube} × the cube’s ${cube} = ` : ''}${points(won)}.`;
}

export function status(match: Match): string {
  const { game, can_confirm: complete } = match.view;
  const { person, decider, sitting } = match;
  const name = nameAt(match, decider ?? game.mover ?? 'first');
  const you = name === YOU;
  if (game.result) return game.match_winner ? 'The match is over' : 'The game is over';
  if (sitting.cursor) return 'Play on from here?';
  if (sitting.paused) return 'Paused';
  if (awaitsTypedDice(match))
    return game.mover ? `Enter ${you ? 'your' : `${name}’s`} dice` : 'Enter White’s die, then Red’s';
  if (game.offer) return person ? offerText(match, game.offer) : `${name} is considering…`;
  if (game.mover === null) return 'Each rolls one die to start';
  const [high, low] = game.dice;
  const roll = `${high?.pips}-${low?.pips}`;
  if (match.dancing) return `${name} cannot move with ${roll}`;
  if (!person && !awaitsThrow(match)) return you ? 'Your turn' : `${name}’s turn`;
  const task = complete ? 'confirm, or undo' : high ? `play ${roll}` : match.can('double') ? 'roll, or double' : 'roll';
  return you ? capitalised(task) : `${name}: ${task}`;
}
