/** The match being typed in. The engine replays the entries; this only edits their list. */
import { ask } from '../engine/lab';
import type { Transcribed } from '../generated/lab/Transcribed';
import type { Transcript } from '../generated/lab/Transcript';
import type { TypedEntry } from '../generated/lab/TypedEntry';
import type { PlayHint } from '../generated/PlayHint';
import type { Seat } from '../generated/Seat';
import type { Step } from '../generated/Step';
import { go } from '../router.svelte';
import { values } from '../storage/store';
import { announce, attempt, toast } from '../ui/toasts.svelte';
import { library, openReview } from './library.svelte';
import { Move } from './move.svelte';

export interface Draft extends Pick<Transcript, 'names' | 'rules' | 'date' | 'entries'> {
  /** Its place in the library. */
  id: string;
}

const KEY = 'typed match';
/** Strong enough to put the played move near the top, and quick enough to type against. */
const RANKER = 'expert';

const isAnswer = ({ kind }: TypedEntry): boolean => ['take', 'pass', 'beaver'].includes(kind);

class Typing {
  /** As shown. It changes together with `replayed`. */
  draft = $state.raw<Draft>();
  replayed = $state.raw<Transcribed>();
  /** The entry being made or corrected. */
  cursor = $state(0);
  /** Whether the next entry goes before the one at the cursor, rather than in its place. */
  inserting = $state(false);
  dice = $state.raw<number[]>([]);
  plays = $state.raw<PlayHint[]>([]);
  picked = $state(0);
  /** For making the play on the board instead. */
  move = $state.raw<Move>();
  #kept: Draft | undefined;
  #queue: Promise<unknown> = values.get<Draft>(KEY).then((kept) => (this.draft = this.#kept = kept));

  get #entries(): TypedEntry[] {
    return this.#kept?.entries ?? [];
  }

  /** Keys come faster than answers, so each waits for the one before. */
  do(work: () => unknown): Promise<unknown> {
    return (this.#queue = this.#queue.then(() => attempt(work)));
  }

  /** A match that was being typed goes to the library first, where it can be taken up again. */
  open(draft: Draft): Promise<unknown> {
    return this.do(async () => {
      if (this.#kept?.id !== draft.id) {
        await this.#shelve();
        await this.#keep(draft);
      }
      [this.draft, this.replayed] = [this.#kept, undefined];
      go('review/typing');
    });
  }

  async finish(): Promise<void> {
    await this.#acceptLast();
    const id = await this.#shelve();
    if (id) openReview(id);
    await this.#keep((this.draft = undefined));
  }

  /** Goes to an entry, or as near as the entries before it fit. One that is a play comes up for picking again. */
  async goTo(cursor = Infinity): Promise<void> {
    await this.#show(cursor, []);
    const entry = this.#entries[this.cursor];
    if (entry?.kind !== 'play' || !this.#takesDice()) return;
    await this.#show(this.cursor, entry.dice);
    this.picked = Math.max(
      0,
      this.plays.findIndex((play) => play.move === entry.play),
    );
  }

  /** At the end of the match so far, a third die accepts the play that is picked and begins the next roll. */
  async die(pips: number): Promise<void> {
    await this.#acceptLast();
    if (!this.#takesDice()) return;
    const dice = [...(this.dice.length === 2 ? [] : this.dice), pips];
    if (this.replayed?.seat === null && dice[0] === dice[1]) {
      this.dice = [];
      return toast('The opening roll cannot be a double.');
    }
    await this.#show(this.cursor, dice);
  }

  async accept(play = this.plays[this.picked]?.move): Promise<void> {
    const [first, second] = this.dice;
    if (play === undefined || !first || !second) return;
    await this.#enter({ kind: 'play', seat: this.#opener(this.dice), dice: [first, second], play });
  }

  async step(steps: Step[]): Promise<void> {
    await this.move?.add(steps);
    if (this.move?.question.play) await this.accept(this.move.question.play);
  }

  async act(entry: Exclude<TypedEntry, { kind: 'play' }>): Promise<void> {
    if (entry.kind === 'double') await this.#acceptLast();
    await this.#show(this.cursor, []);
    const view = this.replayed?.view;
    if (entry.kind === 'resign' ? !view?.result : view?.actions.includes(entry.kind)) await this.#enter(entry);
  }

  /** Takes back a step on the board, then the dice, then the last entry. */
  async back(): Promise<void> {
    if (this.move?.steps.length) return this.move.undo();
    if (this.dice.length > 0) return this.#show(this.cursor, []);
    if (this.cursor === 0 || this.cursor < this.#entries.length) return;
    await this.goTo(this.cursor - 1);
    const { picked } = this;
    await this.#splice(1);
    await this.#show(this.cursor, this.dice);
    this.picked = picked;
  }

  async remove(): Promise<void> {
    await this.#splice(1);
    await this.goTo();
  }

  async insert(): Promise<void> {
    await this.#show(this.cursor, []);
    this.inserting = true;
  }

  async #acceptLast(): Promise<void> {
    if (this.cursor === this.#entries.length) await this.accept();
  }

  #takesDice(): boolean {
    return !this.replayed?.view.result && !this.replayed?.view.offer;
  }

  #opener([first = 0, second = 0]: number[]): Seat {
    return first > second ? 'first' : 'second';
  }

  async #enter(entry: TypedEntry): Promise<void> {
    const [at, old] = [this.cursor, this.#entries[this.cursor]];
    const replaces = old && !this.inserting && (old.kind === entry.kind || (isAnswer(old) && isAnswer(entry)));
    await this.#splice(replaces ? 1 : 0, entry);
    await this.goTo();
    announce(this.replayed?.rows[at]?.[2] ?? '');
  }

  async #splice(count: number, ...added: TypedEntry[]): Promise<void> {
    this.inserting = false;
    if (this.#kept) await this.#keep({ ...this.#kept, entries: this.#entries.toSpliced(this.cursor, count, ...added) });
  }

  async #keep(draft: Draft | undefined): Promise<void> {
    await values.set(KEY, (this.#kept = draft));
  }

  async #shelve(): Promise<string | undefined> {
    const draft = this.#kept;
    if (!draft?.entries.length) return undefined;
    const { record } = await ask('transcribe', { ...draft, cursor: 0, thrown: null });
    return library.add(record, { id: draft.id, source: 'Typed in', draft });
  }

  async #show(wanted: number, dice: number[]): Promise<void> {
    const draft = this.#kept;
    if (!draft) return;
    const [first, second] = dice;
    const thrown: Transcript['thrown'] = first && second ? [this.#opener(dice), [first, second]] : null;
    const replayed = await ask('transcribe', { ...draft, cursor: Math.min(wanted, this.#entries.length), thrown });
    const position = replayed.view.xgid;
    const [plays, move] = thrown
      ? await Promise.all([ask('rank', { position, player: RANKER }, [RANKER]), Move.at(position)])
      : [];
    const cursor = Math.min(wanted, replayed.rows.length);
    this.inserting &&= cursor === this.cursor;
    Object.assign(this, { draft, replayed, cursor, dice, plays: plays ?? [], picked: 0, move });
  }
}

export const typing = new Typing();
