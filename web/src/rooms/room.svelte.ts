/** A place in a room. The replica knows the rules; this carries its messages and keeps its token. */
import type { RoomRequest } from '../generated/RoomRequest';
import type { RoomView } from '../generated/RoomView';
import type { Seat } from '../generated/Seat';
import type { Seated } from '../generated/Seated';
import init, { Replica } from '../generated/tavola_rooms_wasm';
import { go } from '../router.svelte';
import { other } from '../table';
import { announce, messageOf, toast } from '../ui/toasts.svelte';
import { Link, type Reply, whyUnreachable } from './link';
import { keepProfile, randomText, tickets } from './profile.svelte';
import { noticeText, roomTitle, sentence } from './wording';

const json = JSON.stringify;
const OFFLINE = 'There is no connection just now.';

let loading: Promise<unknown> | undefined;

/** Await it before making a `Room`. A failure is tried again. */
export function replicaReady(): Promise<unknown> {
  loading ??= init();
  loading.catch(() => (loading = undefined));
  return loading;
}

export class Room {
  #view = $state.raw<RoomView>();
  /** When the view's clocks were read. */
  readAt = $state(0);
  /** Counts the changes of the board. */
  moves = $state(0);
  /** The last move or notice. */
  news = $state('');
  /** Whether the board was reached by time travel. */
  hasTravelled = $state(false);
  isConnected = $state(false);
  /** Why it has not got in yet. */
  trouble = $state<string>();
  /** Why it never will. */
  refusal = $state<string>();
  /** Settles once it is let in or refused. */
  readonly answered: Promise<void>;
  readonly replica = new Replica();
  readonly #link: Link;
  #answer = (): void => {};
  #keptTitle = '';

  /** `path` is that of its ticket, if it has one already. */
  constructor(
    readonly server: string,
    private entrance: RoomRequest,
    public path = '',
  ) {
    this.answered = new Promise((resolve) => (this.#answer = resolve));
    this.#link = new Link(server, {
      connected: () => this.#link.send(this.entrance),
      heard: (reply, text) => this.#hear(reply, text),
      lost: () => void this.#lose(),
    });
  }

  /** It outlives the room, as the way to its finished games. */
  get token(): string {
    return this.entrance.type === 'resume' ? this.entrance.token : '';
  }

  get isEntered(): boolean {
    return this.#view !== undefined;
  }

  /** Only once it is entered. */
  get view(): RoomView {
    return this.#view as RoomView;
  }

  get backgammon() {
    const { table } = this.view;
    return table && 'backgammon' in table ? table.backgammon : undefined;
  }

  get board() {
    const { table } = this.view;
    return table && 'board' in table ? table.board : undefined;
  }

  get table() {
    return this.backgammon ?? this.board;
  }

  get decider(): Seat | undefined {
    const turn = this.table?.turn;
    return typeof turn === 'object' && 'decision' in turn ? turn.decision : undefined;
  }

  /** Whether the user has a seat, and someone to play against. */
  get isPlayer(): boolean {
    const { role, has_left } = this.view;
    return role !== null && !has_left.first && !has_left.second;
  }

  get mayAct(): boolean {
    return this.isPlayer && this.view.stage === 'playing' && !this.view.is_waiting;
  }

  get mayMove(): boolean {
    return this.mayAct && this.decider === this.view.seat;
  }

  get mayCarryOn(): boolean {
    const { role, options, stage, present, seat } = this.view;
    const isAlone = !present[other(seat)] || !this.isConnected;
    return role !== null && !options.rated && stage !== 'over' && isAlone;
  }

  name(seat: Seat): string {
    return this.view.names[seat] ?? '';
  }

  can(action: unknown): boolean {
    return this.mayAct && (this.backgammon?.game.actions.some((offered) => json(offered) === json(action)) ?? true);
  }

  /** One of the table's. A move made with no connection is sent once there is one. */
  command(command: unknown): void {
    try {
      this.#send(this.replica.command(json(command)));
    } catch (error) {
      toast(sentence(messageOf(error)));
    }
    this.#look();
  }

  act(action: unknown): void {
    this.command({ act: action });
  }

  /** Returns whether it was sent. */
  ask(request: Seated): boolean {
    const isSent = this.isConnected && this.#link.send(request);
    if (!isSent) toast(OFFLINE);
    return isSent;
  }

  ready(duplicate = false): void {
    if (this.isConnected) this.#send(this.replica.ready(randomText(), duplicate));
    else toast(OFFLINE);
  }

  async leave(): Promise<void> {
    if (this.view.role && !this.ask({ type: 'leave' })) return;
    this.close();
    await tickets.drop(this.path);
    go('room');
  }

  close(): void {
    this.#link.close();
  }

  #send(request: string | undefined): void {
    if (request && this.isConnected) this.#link.send(request);
  }

  #hear(reply: Reply, text: string): void {
    if (reply.type === 'pong') return;
    if (reply.type === 'error' && (!this.isConnected || reply.code === 'no_such_room')) {
      if (reply.code === 'no_such_room' && this.path) void tickets.drop(this.path);
      // A seat is worth waiting for: the server's limit on asking passes.
      if (reply.code !== 'too_fast' || !this.isEntered) return this.#giveUp(sentence(reply.message));
      return void setTimeout(() => this.#link.send(this.entrance), 2000);
    }
    const [noticed, last] = [this.replica.noticed(), this.#view && this.table?.events.at(-1)];
    this.isConnected ||= reply.type === 'welcome';
    try {
      this.#send(this.replica.receive(text, performance.now()));
    } catch (error) {
      if (reply.type !== 'error') return this.#giveUp(sentence(messageOf(error)));
      toast(sentence(messageOf(error)));
    }
    if (this.replica.shouldBeReady()) this.ready();
    const moves = this.moves;
    this.#look();
    if (reply.type === 'events') {
      if (moves !== this.moves) this.hasTravelled = reply.events.some(({ kind }) => kind === 'travelled');
      this.#tell(this.replica.noticed() - noticed, last?.place);
      if (reply.events.some(({ kind }) => kind === 'began')) this.news = '';
    }
    if (this.isEntered) this.#keepTicket();
  }

  #look(): void {
    const [before, now] = [this.#view, performance.now()];
    const view: RoomView | null = JSON.parse(this.replica.view(now));
    if (!view) return;
    // A board drops the checker in hand when it is given another position, which a line of chat must not cause.
    if (before && json(before.table) === json(view.table)) view.table = before.table;
    [this.#view, this.readAt, this.moves] = [view, now, this.replica.moves()];
  }

  #tell(notices: number, placeBefore?: number): void {
    const move = this.table?.events.at(-1);
    const moved = move && move.place !== placeBefore ? [`${this.name(move.seat)} · ${move.text}`] : [];
    const told = notices > 0 ? this.view.notices.slice(-notices).map(noticeText) : moved;
    told.forEach(announce);
    // The dice's verdict is shown with the result.
    if (told.length > 0 || !move) this.news = told.filter((text) => !text.startsWith('The dice ')).join('. ');
  }

  #keepTicket(): void {
    const { server, view } = this;
    const [{ token }, title] = [view, roomTitle(view)];
    if (title === this.#keptTitle) return;
    this.#keptTitle = title;
    this.entrance = { type: 'resume', token };
    this.path = view.role ? view.code : `watch/${token}`;
    void tickets.keep({ path: this.path, server, token, title, visited: Date.now() }).then(this.#answer);
  }

  async #lose(): Promise<void> {
    this.isConnected = false;
    if (this.isEntered) return;
    // Creating or joining twice would not be the same as doing it once.
    if (!this.path) this.close();
    this.trouble = await whyUnreachable(this.server);
    if (!this.path) this.#giveUp(this.trouble);
  }

  #giveUp(refusal: string): void {
    this.close();
    [this.refusal, this.isConnected] = [refusal, false];
    this.#answer();
  }
}

let entered: Room | undefined;

/** Goes in and shows the room, or throws the reason why not. */
export async function enter(server: string, entrance: RoomRequest): Promise<void> {
  await Promise.all([replicaReady(), keepProfile()]);
  const room = new Room(server, entrance);
  await room.answered;
  if (room.refusal) throw new Error(room.refusal);
  entered = room;
  go(`room/${room.path}`);
}

/** The room that has just been entered, or else the one that a ticket leads to. */
export async function returnTo(path: string, ownTicket?: { server: string; token: string }): Promise<Room | undefined> {
  const room = entered;
  entered = undefined;
  if (room?.path === path) return room;
  room?.close();
  const ticket = (await tickets.get(path)) ?? ownTicket;
  if (!ticket) return undefined;
  await replicaReady();
  return new Room(ticket.server, { type: 'resume', token: ticket.token }, path);
}
