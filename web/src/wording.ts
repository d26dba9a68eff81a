/** What the page says about a match. */
import type { GameResult } from './generated/GameResult';
import type { Offer } from './generated/Offer';
import type { Rules } from './generated/Rules';
import type { Win } from './generated/Win';
import { BOT, type Match, PERSON } from './match.svelte';

export const WINS: Record<Win, string> = { single: 'a single game', gammon: 'a gammon', backgammon: 'a backgammon' };

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const points = (count: number): string => `${count} ${count === 1 ? 'point' : 'points'}`;

export const signed = (equity: number): string => `${equity < 0 ? '−' : '+'}${Math.abs(equity).toFixed(3)}`;

export function stakes({ length, jacoby, beavers }: Rules): string {
  const money = ['Money play', jacoby && 'Jacoby', beavers && 'beavers'].filter(Boolean).join(', ');
  return length > 0 ? `Match to ${length}` : money;
}

export function offerText(offer: Offer, opponent: string): string {
  return offer.kind === 'double'
    ? `${opponent} doubles to ${offer.value}`
    : `${opponent} offers to resign ${WINS[offer.win]}, for ${points(offer.points)}`;
}

/** Why a game is worth what it is. */
export function resultReason({ ending, win, points: won }: GameResult, cube: number): string {
  if (ending === 'conceded') return 'The match was conceded.';
  if (ending === 'passed') return 'The double was passed.';
  const how = capitalised(WINS[win]) + (ending === 'resigned' ? ', resigned' : '');
  if (win !== 'single' && won === cube) return `${how}, which counts as single by the Jacoby rule.`;
  return cube > 1 ? `${how}, with the cube on ${cube}.` : `${how}.`;
}

export function status(match: Match): string {
  const { game, can_confirm: complete, events } = match.view;
  const opponent = capitalised(match.names[BOT]);
  if (game.result) return game.match_winner ? 'The match is over' : 'The game is over';
  if (game.offer) return game.offer.by === PERSON ? `${opponent} is considering…` : offerText(game.offer, opponent);
  if (game.mover === null) return 'Each rolls one die to start';
  const last = events.at(-1);
  const answer =
    last?.seat === BOT && /^(Takes|Refuses|Beavers)/.test(last.text) ? `${opponent} ${last.text.toLowerCase()}. ` : '';
  if (game.mover === BOT) return `${answer}${opponent}’s turn`;
  if (match.dancing) return 'You cannot move';
  if (complete) return 'Confirm your play, or undo';
  const [high, low] = game.dice;
  if (high && low) return `${answer}Play ${high.pips}-${low.pips}`;
  return answer + (match.can('double') ? 'Roll, or double' : 'Your turn');
}
