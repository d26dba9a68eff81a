import { SIDES } from '../board/palette';
import type { BySeat } from '../generated/BySeat';
import type { Seat } from '../generated/Seat';
import { players } from '../players.svelte';
import { other } from '../table';
import type { Occupant } from './sitting';
import { YOU } from './wording';

/** A person with no name of their own is "You" against a bot, and their colour against a person. */
export function named(chosen: BySeat<Occupant>): BySeat<Occupant> {
  // A deleted player's seat is shown, and so given, as a person's.
  const present = (occupant: Occupant) => (players.find(occupant.player ?? '') ? occupant : { name: occupant.name });
  const seats = { first: present(chosen.first), second: present(chosen.second) };
  const one = (seat: Seat): Occupant => {
    const name = seats[seat].name.trim();
    const usual = ['', YOU, SIDES.first.name, SIDES.second.name].includes(name) && !seats[seat].player;
    return { ...seats[seat], name: !usual ? name : seats[other(seat)].player ? YOU : SIDES[seat].name };
  };
  return { first: one('first'), second: one('second') };
}
