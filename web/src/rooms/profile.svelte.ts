/** Who the user is online, and the tokens that take them back to their rooms. */
import type { RoomOptions } from '../generated/RoomOptions';
import { values } from '../storage/store';
import { OWN_SERVER } from './link';

interface Profile {
  name: string;
  /** It owns the name on every ladder. */
  key: string;
  /** Absent for the page's own. */
  server?: string;
  /** Of the last room made. */
  options: RoomOptions;
}

export interface Ticket {
  /** After `#/room/`: a code, or `watch/` and a spectator's token. */
  path: string;
  server: string;
  token: string;
  title: string;
  visited: number;
}

const [PROFILE, TICKET] = ['online', 'room '];
const USUAL_OPTIONS: RoomOptions = {
  game: 'backgammon',
  rated: false,
  clock: null,
  host_first: true,
  length: 5,
  cube: true,
  jacoby: false,
  beavers: false,
  size: null,
  swap: true,
};

/** 128 bits, in hexadecimal. */
export const randomText = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, '0')).join('');

export const profile: Profile = $state({ name: '', key: randomText(), options: USUAL_OPTIONS });

/** Another tab may have changed it. */
export const loadProfile = async (): Promise<void> => void Object.assign(profile, await values.get(PROFILE));

export const keepProfile = (): Promise<boolean> => values.set(PROFILE, $state.snapshot(profile));

export const chosenServer = (): string => profile.server ?? OWN_SERVER;

export const tickets = {
  get: (path: string) => values.get<Ticket>(TICKET + path),
  keep: (ticket: Ticket) => values.set(TICKET + ticket.path, ticket),
  drop: (path: string) => values.delete(TICKET + path),

  /** The latest first. */
  async all(): Promise<Ticket[]> {
    const kept = (await values.entries()).filter(([key]) => key.startsWith(TICKET));
    return kept.map(([, ticket]) => ticket as Ticket).sort((a, b) => b.visited - a.visited);
  },
};
