/** What the page says about a room. */
import { SIDES } from '../board/palette';
import { kitNamed, sizeText } from '../games/kits';
import type { Deal } from '../generated/Deal';
import type { Notice } from '../generated/Notice';
import type { Offer } from '../generated/Offer';
import type { RoomOptions } from '../generated/RoomOptions';
import type { RoomView } from '../generated/RoomView';
import type { Seat } from '../generated/Seat';
import { WINS, resultReason, stakes } from '../play/wording';
import { SEATS, other } from '../table';
import { capitalised, points } from '../ui/format';
import type { Room } from './room.svelte';

export const gameTitle = (game: string): string => kitNamed(game)?.title ?? 'Backgammon';

export const sideName = (game: string, seat: Seat): string => kitNamed(game)?.sides[seat] ?? SIDES[seat].name;

/** Of the server's and the rules' refusals. */
export const sentence = (text: string): string => capitalised(text).replace(/(?<!\.|--\w+( \S+)?)$/, '.');

export const noticeText = ({ speaker, text }: Notice): string => (speaker === null ? text : `${speaker}: ${text}`);

export function roomTitle({ options, names, role, seat }: RoomView): string {
  const others = (role ? [other(seat)] : SEATS).flatMap((side) => names[side] ?? []);
  return gameTitle(options.game) + (others.length > 0 ? ` with ${others.join(' and ')}` : '');
}

export function terms({ game, rated, clock, length, cube, jacoby, beavers, size, swap }: RoomOptions): string {
  const [kit, isMoney] = [kitNamed(game), length === 0 && cube];
  const board = kit && (size ?? kit.sizes[0]);
  const rules = { length, cube_limit: cube ? 2 : 1, crawford: true };
  const parts = [
    rated ? 'Rated' : 'Friendly',
    board ? sizeText(board) : stakes({ ...rules, jacoby: jacoby && isMoney, beavers: beavers && isMoney }),
    game === 'hex' && swap && 'swap rule',
    clock && `${Number((clock.seconds / 60).toFixed(1))} min + ${clock.increment} s`,
  ];
  return parts.filter(Boolean).join(' · ');
}

export function verdict({ secret, is_verified }: Deal): string {
  if (secret === null) return 'Every roll is checked once the game is over.';
  return is_verified ? 'The dice are verified.' : 'The dice do NOT fit the server’s commitment.';
}

const isOwn = ({ view }: Room, seat: Seat): boolean => view.role !== null && seat === view.seat;

const does = (room: Room, seat: Seat, verb: string): string =>
  isOwn(room, seat) ? `You ${verb}` : `${room.name(seat)} ${verb}s`;

export function offerText(room: Room, offer: Offer): string {
  return offer.kind === 'double'
    ? `${does(room, offer.by, 'double')} to ${offer.value}`
    : `${does(room, offer.by, 'offer')} to resign ${WINS[offer.win]}, for ${points(offer.points)}`;
}

/** Who has won, and why. */
export function outcome(room: Room): [string, string] | undefined {
  const [turn, game] = [room.table?.turn, room.backgammon?.game];
  if (typeof turn !== 'object' || !('over' in turn)) return undefined;
  const wins = turn.over.winner ? does(room, turn.over.winner, 'win') : 'A draw';
  if (!game?.result) return [wins, `${room.board?.game.result}.`];
  const prize = game.match_winner && game.rules.length > 0 ? 'the match' : points(game.result.points);
  return [`${wins} ${prize}`, resultReason(game.result, game.cube.value)];
}

/** During a game. */
export function status(room: Room): string {
  const { decider, view, backgammon, board } = room;
  const gone = SEATS.find((seat) => view.has_left[seat]);
  if (gone) return `${isOwn(room, gone) ? 'You have' : `${room.name(gone)} has`} left the room`;
  if (!decider) return '';
  const [name, isMine] = [room.name(decider), isOwn(room, decider)];
  if (board?.game.draw_offer) return `${does(room, board.game.draw_offer, 'offer')} a draw`;
  if (!backgammon) return isMine ? 'Your turn' : `${name}’s turn`;
  const { game, can_confirm, can_undo } = backgammon;
  const [high, low] = game.dice;
  const roll = `${high?.pips}-${low?.pips}`;
  if (game.offer) return isMine ? offerText(room, game.offer) : `${name} is considering…`;
  if (!isMine) return high ? `${name} has rolled ${roll}` : `${name}’s turn`;
  if (can_confirm) return can_undo ? 'Confirm, or undo' : `You cannot move with ${roll}`;
  return high ? `Play ${roll}` : 'Roll, or double';
}
