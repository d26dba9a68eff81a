/** The connection to a server's rooms. A server is named by its page's address, which ends in a slash. */
import type { Refusal } from '../generated/Refusal';
import type { RoomRequest } from '../generated/RoomRequest';
import type { Rung } from '../generated/Rung';

/** As much of a reply as the page reads itself. The replica reads the rest. */
export type Reply =
  | ({ type: 'error' } & Refusal)
  | { type: 'events'; events: { kind: string }[] }
  | { type: 'ladder'; rungs: Rung[] }
  | { type: 'records'; records: string[] }
  | { type: 'welcome' | 'known' | 'presence' | 'pong' };

interface Listener {
  /** Whatever was sent before this is lost. */
  connected(): void;
  heard(reply: Reply, text: string): void;
  lost(): void;
}

/** In milliseconds. A socket that is silent from one ping to the next is dead. */
const BETWEEN_PINGS = 8000;
const BETWEEN_TRIES = { least: 300, most: 5000 };

export const OWN_SERVER = new URL('.', location.href).href;

/** From an address as people write it. */
export function serverAt(typed: string): string {
  const text = typed.trim().replace(/^ws/i, (start, _, whole) => (/^wss?:/i.test(whole) ? 'http' : start));
  const url = URL.parse(text.includes('://') ? text : `${location.protocol}//${text}`);
  if (!url?.protocol.startsWith('http') || /\s/.test(text)) throw new Error(`“${typed}” is not a server’s address.`);
  if (location.protocol === 'https:' && url.protocol === 'http:') {
    throw new Error('A page that came by https can only use a server that has https too.');
  }
  return url.origin + url.pathname.replace(/(\/rooms)?\/*$/, '/');
}

/** A browser does not say why a socket failed to open, and lets the page ask only its own server. */
export async function whyUnreachable(server: string): Promise<string> {
  const remedy = `Its operator can allow this page with: tavola serve --origin ${location.origin}`;
  if (server !== OWN_SERVER) return `${new URL(server).host} does not answer, or refuses this page. ${remedy}`;
  const health = await fetch('health').catch(() => undefined);
  if (!health || health.status >= 500) return 'The server does not answer.';
  const isTavola = (await health.json().catch(() => undefined))?.name === 'tavola';
  return isTavola
    ? `The server refuses a page at this address. ${remedy}`
    : 'This site has only Tavola’s page, and no rooms. Name a Tavola server to use, or run your own with: tavola serve --lan';
}

/** It comes back by itself until it is closed. */
export class Link {
  #socket?: WebSocket;
  #timer?: ReturnType<typeof setTimeout>;
  #pause = BETWEEN_TRIES.least;
  #isSilent = false;

  constructor(
    private readonly server: string,
    private readonly listener: Listener,
  ) {
    this.#connect();
  }

  /** Returns whether there was a connection to send it on. */
  send(request: RoomRequest | string): boolean {
    if (this.#socket?.readyState !== WebSocket.OPEN) return false;
    this.#socket.send(typeof request === 'string' ? request : JSON.stringify(request));
    return true;
  }

  close(): void {
    clearTimeout(this.#timer);
    const socket = this.#socket;
    if (!socket) return;
    this.#socket = undefined;
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
  }

  #connect(): void {
    const socket = (this.#socket = new WebSocket(`${this.server.replace('http', 'ws')}rooms`));
    socket.onopen = () => this.listener.connected();
    socket.onclose = () => this.#retry();
    socket.onmessage = ({ data }) => {
      [this.#isSilent, this.#pause] = [false, BETWEEN_TRIES.least];
      this.listener.heard(JSON.parse(data), data);
    };
    this.#ping();
  }

  #ping(): void {
    this.#isSilent = true;
    this.send({ type: 'ping' });
    this.#timer = setTimeout(() => (this.#isSilent ? this.#retry() : this.#ping()), BETWEEN_PINGS);
  }

  #retry(): void {
    this.close();
    // At random, so that a restarted server is not met by everyone at once.
    this.#timer = setTimeout(() => this.#connect(), this.#pause * (0.5 + Math.random()));
    this.#pause = Math.min(2 * this.#pause, BETWEEN_TRIES.most);
    this.listener.lost();
  }
}

/** One question that needs no room. */
export function inquire<Type extends 'ladder' | 'records'>(server: string, request: RoomRequest & { type: Type }) {
  return new Promise<Extract<Reply, { type: Type }>>((resolve, reject) => {
    const link: Link = new Link(server, {
      connected: () => link.send(request),
      heard(reply) {
        link.close();
        if (reply.type === 'error') reject(new Error(reply.message));
        else resolve(reply as Extract<Reply, { type: Type }>);
      },
      lost() {
        link.close();
        void whyUnreachable(server).then((why) => reject(new Error(why)));
      },
    });
  });
}
