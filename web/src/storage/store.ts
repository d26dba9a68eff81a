/** All that the page keeps, in IndexedDB. A write that fails is reported, and its value lives on in memory. */
import { type IDBPDatabase, openDB } from 'idb';
import { report } from './status.svelte';

/** Raise it, and convert in `upgrade` and in `restore`, whenever a stored value changes its shape. */
export const SCHEMA_VERSION = 1;
export const STORE_NAMES = [
  'values',
  'players',
  'matches',
  'records',
  'findings',
  'sets',

  'jobs',
  'checkpoints',
] as const;
export type StoreName = (typeof STORE_NAMES)[number];

let opening: Promise<IDBPDatabase> | undefined;

function database(): Promise<IDBPDatabase> {
  return (opening ??= openDB('tavola', SCHEMA_VERSION, {
    upgrade: (created) => STORE_NAMES.forEach((name) => created.createObjectStore(name)),
    // A later version in another tab is waiting to upgrade.
    blocking: () => void opening?.then((open) => open.close()),
    terminated: () => (opening = undefined),
  }));
}

async function attempt<T>(work: (open: IDBPDatabase) => Promise<T>): Promise<{ value: T } | undefined> {
  try {
    return { value: await work(await database()) };
  } catch (error) {
    report(error);
    return undefined;
  }
}

/** What could not be written, by store and key. `undefined` stands for a deletion. */
const unwritten = new Map(STORE_NAMES.map((name) => [name, new Map<string, unknown>()]));

export class Store<Value> {
  readonly #unwritten: Map<string, Value | undefined>;

  constructor(private readonly name: StoreName) {
    this.#unwritten = unwritten.get(name) as Map<string, Value | undefined>;
  }

  async get<T extends Value = Value>(key: string): Promise<T | undefined> {
    if (this.#unwritten.has(key)) return this.#unwritten.get(key) as T | undefined;
    return (await attempt((open) => open.get(this.name, key)))?.value;
  }

  /** Takes plain data only. Returns whether it was stored. */
  async set(key: string, value: Value | undefined): Promise<boolean> {
    this.#unwritten.set(key, value);
    const written = await attempt<unknown>((open) =>
      value === undefined ? open.delete(this.name, key) : open.put(this.name, value, key),
    );
    if (written && this.#unwritten.get(key) === value) this.#unwritten.delete(key);
    return written !== undefined;
  }

  async delete(key: string): Promise<void> {
    await this.set(key, undefined);
  }

  async entries(): Promise<[string, Value][]> {
    const stored = await attempt(async (open) => {
      const { store } = open.transaction(this.name);
      const [keys, found] = await Promise.all([store.getAllKeys(), store.getAll()]);
      return keys.map((key, place): [string, Value] => [String(key), found[place]]);
    });
    const all = new Map<string, Value | undefined>([...(stored?.value ?? []), ...this.#unwritten]);
    return [...all].filter((entry): entry is [string, Value] => entry[1] !== undefined);
  }

  async all(): Promise<Value[]> {
    return (await this.entries()).map(([, value]) => value);
  }
}

/** Settings, games in progress and other small things, by name. */
export const values = new Store<unknown>('values');

/** A key that no other tab or backup has. */
export const newId = (): string => crypto.getRandomValues(new BigUint64Array(1)).join('');
