/** The user's matches. A record and its findings are stored apart from the entry, so that the list loads at once. */
import { recognise } from '../engine/lab';
import type { Facts } from '../generated/lab/Facts';
import type { JudgeSpec } from '../generated/lab/JudgeSpec';
import type { Marks } from '../generated/lab/Marks';
import type { StoredMatch } from '../generated/lab/StoredMatch';
import type { Seat } from '../generated/Seat';
import { go } from '../router.svelte';
import { Store, newId, values } from '../storage/store';
import { dayOf } from '../ui/time';
import type { Draft } from './typing.svelte';

export const SEATS: Seat[] = ['first', 'second'];

export interface Origin {
  /** Adding a match with the same id replaces its record, and keeps its comments. */
  id?: string;
  /** Where it came from, unless it was played here. */
  source?: string;
  /** The user's seat in a match played here, if it is to count as theirs. */
  mine?: Seat;
  /** Of a match that was typed in. */
  draft?: Draft;
}

export interface Entry extends Origin {
  id: string;
  added: number;
  /** Changes with the record. */
  revision: string;
  facts: Facts;
  comments: Record<string, string>;
  review?: { judge: JudgeSpec; marks: Marks };
  /** A judge who has been asked for and has not finished. */
  wanted?: JudgeSpec;
}

const ALIASES = 'own names';
const entries = new Store<Entry>('matches');
const records = new Store<string>('records');
const findings = new Store<string>('findings');

/** Every change to a library sorts it. */
const dates = new WeakMap<Entry, string>();

export function dateOf(entry: Entry): string {
  const date = dates.get(entry) ?? entry.facts.date ?? dayOf(entry.added);
  dates.set(entry, date);
  return date;
}

export const titleOf = ({ facts: { names } }: Entry): string => `${names.first} – ${names.second}`;
export const openReview = (id: string): void => go(`review/match/${id}`);

/** Sorting a list that is in order but for one entry takes one pass. */
const newestFirst = (list: Entry[]): Entry[] =>
  list.sort((a, b) => dateOf(b).localeCompare(dateOf(a)) || b.added - a.added);

class Library {
  #entries = $state.raw<Entry[]>([]);
  #aliases = $state.raw<string[]>();
  #writing: Promise<unknown> = Promise.resolve();
  readonly loaded = this.#load();

  /** Of the matches that were played elsewhere, the most frequent first. */
  readonly names: string[] = $derived.by(() => {
    const named = this.#entries
      .filter(({ source }) => source)
      .flatMap(({ facts }) => SEATS.map((seat) => facts.names[seat]));
    const counted = Map.groupBy(named, (name) => name);
    return [...counted].sort((a, b) => b[1].length - a[1].length).map(([name]) => name);
  });

  /** Newest first. */
  get all(): Entry[] {
    return this.#entries;
  }

  /** The names that the user plays under. Until they say, the most frequent. */
  get aliases(): string[] {
    return this.#aliases ?? this.names.slice(0, 1);
  }

  set aliases(names: string[]) {
    void values.set(ALIASES, (this.#aliases = [...names]));
  }

  get(id: string): Entry | undefined {
    return this.#entries.find((entry) => entry.id === id);
  }

  ownSeat(entry: Entry): Seat | undefined {
    return entry.source ? SEATS.find((seat) => this.aliases.includes(entry.facts.names[seat])) : entry.mine;
  }

  /** A record in any format. Returns its id. */
  async add(record: string | Uint8Array, origin: Origin = {}): Promise<string> {
    const read = await recognise(record);
    if (read.kind !== 'record') throw new Error('This is not a record of a match.');
    return (await this.addRead(read.text, read.facts, origin)).id;
  }

  async addRead(text: string, facts: Facts, origin: Origin): Promise<{ id: string; isNew: boolean }> {
    await this.loaded;
    const twin = origin.id ? undefined : this.all.find((entry) => entry.facts.fingerprint === facts.fingerprint);
    if (twin) return { id: twin.id, isNew: false };
    const id = origin.id ?? newId();
    await this.#update(id, async (old) => {
      if (old && (await records.get(id)) === text) return { ...old, ...origin, id };
      await Promise.all([findings.delete(id), records.set(id, text)]);
      return { added: Date.now(), comments: {}, ...old, ...origin, id, revision: newId(), facts, review: undefined };
    });
    // Without this, a browser that is short of room may clear the library unasked.
    if (!origin.id) void navigator.storage?.persist?.();
    return { id, isNew: true };
  }

  async stored({ id, source, comments, review }: Entry): Promise<StoredMatch> {
    const [record, found] = await Promise.all([records.get(id), review && findings.get(id)]);
    if (record === undefined) throw new Error('The record of this match is missing from the browser’s storage.');
    const judge = review?.judge ?? { player: '', roll_out_over: null };
    return { source: source ?? '', record, findings: found ?? null, judge, comments };
  }

  comment(id: string, key: string, text: string): Promise<void> {
    return this.#update(id, (old) => old && { ...old, comments: { ...old.comments, [key]: text } });
  }

  want(id: string, judge: JudgeSpec | undefined): Promise<void> {
    return this.#update(id, (old) => old && { ...old, wanted: judge });
  }

  /** They are dropped if the record has changed since `entry`. */
  keepFindings(entry: Entry, found: string, review: Entry['review']): Promise<void> {
    return this.#update(entry.id, async (old) => {
      if (old?.revision !== entry.revision) return old;
      await findings.set(entry.id, found);
      const isWhatWasWanted = JSON.stringify(old.wanted) === JSON.stringify(entry.wanted);
      return { ...old, review, wanted: isWhatWasWanted ? undefined : old.wanted };
    });
  }

  async remove(id: string): Promise<void> {
    await this.#writing.catch(() => undefined);
    this.#unlist(id);
    await Promise.all([entries.delete(id), records.delete(id), findings.delete(id)]);
  }

  /** One change at a time, each to what is stored, which another tab may have changed. */
  #update(id: string, change: (old?: Entry) => Entry | undefined | Promise<Entry | undefined>): Promise<void> {
    const write = async (): Promise<void> => {
      await this.loaded;
      const entry = await change(await entries.get(id));
      if (!entry) return this.#unlist(id);
      await entries.set(id, entry);
      this.#entries = newestFirst([...this.#without(id), entry]);
    };
    const written = this.#writing.then(write, write);
    this.#writing = written;
    return written;
  }

  #unlist(id: string): void {
    this.#entries = this.#without(id);
  }

  #without(id: string): Entry[] {
    return this.#entries.filter((entry) => entry.id !== id);
  }

  async #load(): Promise<void> {
    this.#entries = newestFirst(await entries.all());
    this.#aliases = await values.get<string[]>(ALIASES);
  }
}

export const library = new Library();
