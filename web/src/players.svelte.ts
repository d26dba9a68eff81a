/** Everyone who can be seated: the levels, the roster and the user's own. Menus read it, so a new player is in all. */
import type { PlayerFile } from './engine/files';
import type { PlayerInfo } from './generated/PlayerInfo';
import shippedPlayers from './generated/players.json';
import { Store, newId } from './storage/store';
import { capitalised } from './ui/format';

export type PlayerKind = 'level' | 'net' | 'formula' | 'random';

export interface Player extends PlayerInfo {
  label: string;
  kind: PlayerKind;
  own: boolean;
  /** Changes whenever its file does. */
  key: string;
}

interface OwnPlayer {
  id: string;
  name: string;
  kind: 'net' | 'formula';
  summary: string;
  added: number;
  bytes: Uint8Array;
}

/** Outside engines are among these, so that their names stay reserved. */
const CATALOG: PlayerInfo[] = shippedPlayers;
const LONGEST_NAME = 60;
const store = new Store<OwnPlayer>('players');
const same = (a: string, b: string): boolean => a.toLowerCase() === b.toLowerCase();

/** The name in a spec such as `expert,depth=2`. */
export const nameOf = (spec: string): string => spec.replace(/(,\s*(depth|time)=[^,]*)+$/, '');

function shipped(info: PlayerInfo): Player {
  const kind = !info.file ? 'random' : info.pr !== null ? 'level' : info.file.endsWith('.formula') ? 'formula' : 'net';
  return { ...info, kind, own: false, key: info.file ?? '', label: capitalised(info.name) };
}

function ownPlayer({ id, name, kind, summary }: OwnPlayer): Player {
  return {
    name,
    key: id,
    label: name,
    kind,
    summary,
    own: true,
    depth: 1,
    pr: null,
    elo: null,
    file: name,
    judges: kind === 'net',
  };
}

class Players {
  #own = $state.raw<OwnPlayer[]>([]);
  #blobs: Record<string, Promise<Blob> | undefined> = {};

  readonly all: Player[] = $derived([
    ...CATALOG.filter((info) => info.file || info.name === 'random').map(shipped),
    ...this.#own.map(ownPlayer),
  ]);
  readonly judges: Player[] = $derived(this.all.filter((player) => player.judges));

  async load(): Promise<void> {
    const kept = (await store.all()).sort((a, b) => a.added - b.added);
    this.#own = [];
    // Two tabs, or a backup, can each have made a player of one name.
    for (const player of kept) this.#own = [...this.#own, { ...player, name: this.freeName(player.name) }];
  }

  find(spec: string): Player | undefined {
    return this.all.find((player) => same(player.name, nameOf(spec)));
  }

  groups(only: (player: Player) => boolean = () => true): { title: string; players: Player[] }[] {
    const title = ({ own, kind }: Player): string =>
      own ? 'Yours' : { level: 'Levels', net: 'Classic nets', formula: 'Formula players', random: 'Other' }[kind];
    return ['Levels', 'Yours', 'Classic nets', 'Formula players', 'Other']
      .map((wanted) => ({ title: wanted, players: this.all.filter((one) => only(one) && title(one) === wanted) }))
      .filter((group) => group.players.length > 0);
  }

  /** A shipped file is fetched when first wanted, and again after a failure. */
  async file(spec: string): Promise<PlayerFile> {
    const player = this.find(spec);
    if (!player) throw new Error(`There is no player called “${nameOf(spec)}”.`);
    const [name, key] = [player.file ?? '', player.key];
    const own = this.#own.find((kept) => kept.id === key);
    const read = async (): Promise<Blob> => {
      if (!name || own) return new Blob(own ? [own.bytes.slice()] : []);
      const response = await fetch(`nets/${name}`);
      if (!response.ok) throw new Error(`${name} could not be fetched (${response.status}).`);
      return response.blob();
    };
    this.#blobs[key] ??= read().catch((error: unknown) => {
      this.#blobs[key] = undefined;
      throw error;
    });
    return { name, key, blob: await this.#blobs[key] };
  }

  /** `wanted`, made safe in a spec and different from every other name. */
  freeName(wanted: string): string {
    const base =
      wanted
        .replace(/[,=\p{Cc}\s]+/gu, ' ')
        .slice(0, LONGEST_NAME)
        .trim() || 'Unnamed';
    const taken = [...CATALOG.flatMap((info) => [info.name, info.file ?? '']), ...this.#own.map((own) => own.name)];
    let name = base;
    for (let copy = 2; taken.some((other) => same(other, name)); copy++) name = `${base} ${copy}`;
    return name;
  }

  /** Adds a player. The user's own whose key is `replacing` gives way to it. */
  async save(
    name: string,
    bytes: Uint8Array,
    kind: 'net' | 'formula',
    summary = '',
    replacing?: string,
  ): Promise<Player> {
    const old = this.#own.find((own) => own.id === replacing);
    this.#own = this.#own.filter((own) => own !== old);
    const added = old?.added ?? Date.now();
    const player = { id: newId(), name: this.freeName(name), kind, summary, added, bytes };
    this.#own = [...this.#own, player].sort((a, b) => a.added - b.added);
    if ((await store.set(player.id, player)) && old) await store.delete(old.id);
    return ownPlayer(player);
  }

  /** The user's own player whose file this is. */
  withBytes(bytes: Uint8Array): Player | undefined {
    const equal = (own: OwnPlayer): boolean =>
      own.bytes.length === bytes.length && own.bytes.every((byte, place) => byte === bytes[place]);
    const own = this.#own.find(equal);
    return own && ownPlayer(own);
  }

  async remove(name: string): Promise<void> {
    const old = this.#own.find((own) => own.name === name);
    this.#own = this.#own.filter((own) => own !== old);
    if (old) await store.delete(old.id);
  }
}

export const players = new Players();
