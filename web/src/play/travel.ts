/** Moving through a line. Each stop is just before a row of the move list, or at the end of a game. */
import type { Match } from './match.svelte';

const stops = (match: Match): number[] => [...match.events.map(({ place }) => place - 1), match.game.deeds.length];

export const atStart = (match: Match): boolean => match.gameNumber === 0 && match.place <= (stops(match)[0] ?? 0);

export function toGame(match: Match, game: number): void {
  match.goTo({ game, place: 0 });
  match.goTo({ game, place: stops(match)[0] ?? 0 });
}

export function back(match: Match): void {
  const [game, place] = [match.gameNumber, stops(match).findLast((stop) => stop < match.place)];
  if (place !== undefined) match.goTo({ game, place });
  else if (game > 0) match.goTo({ game: game - 1, place: match.line.games[game - 1]?.deeds.length ?? 0 });
}

export function forward(match: Match): void {
  const [game, place] = [match.gameNumber, stops(match).find((stop) => stop > match.place)];
  if (place !== undefined) match.goTo({ game, place });
  else if (game < match.line.games.length - 1) toGame(match, game + 1);
  else if (match.sitting.cursor) match.goTo();
}

/** To the start of this game, and from there to the start of the match. */
export function first(match: Match): void {
  toGame(match, match.place > (stops(match)[0] ?? 0) ? match.gameNumber : 0);
}

export function last(match: Match): void {
  if (match.sitting.cursor) match.goTo();
}
