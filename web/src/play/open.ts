/** Puts a record on the table, with its players. */
import { ask } from '../engine/analysis';
import type { Participant } from '../generated/Participant';
import { nameOf, players } from '../players.svelte';
import { newId } from '../storage/store';
import { chooseFiles, readFile } from '../ui/files';
import { toast } from '../ui/toasts.svelte';
import { begin } from './current.svelte';
import { type Cursor, type Occupant, newSeed } from './sitting';

/** What a record says of a bot. A formula's `source` is its weights, and a net's is its checksum and lineage. */
interface Description {
  player?: string;
  engine?: { source?: Record<string, unknown> } | null;
}

function described(text: string | null): Description {
  try {
    return Object(JSON.parse(text ?? '{}'));
  } catch {
    return {};
  }
}

/** The player here who has the recorded weights. A formula that nobody has is made anew. */
async function recognise({ player: spec, engine }: Description): Promise<string | undefined> {
  if (typeof spec !== 'string') return undefined;
  const [name, source] = [nameOf(spec), engine?.source];
  const [settings, known] = [spec.slice(name.length), players.find(name)];
  if (known && !known.own) return known.name + settings;
  for (const { name: player } of players.all.filter(({ own }) => own)) {
    const own = described(await ask((worker) => worker.describe(player), { player })).engine?.source;
    if (JSON.stringify(own) === JSON.stringify(source)) return player + settings;
  }
  if (!source || 'net_crc32' in source) return undefined;
  const names = await ask((worker) => worker.weights('origin'), { player: 'origin' });
  const text = await ask((worker) => worker.formulaText(names.map(([weight]) => Number(source[weight]))));
  const made = await players.save(name.replace(/^.*[\\/]|\.formula$/g, ''), new TextEncoder().encode(text), 'formula');
  return made.name + settings;
}

/** Formats that hold only names bring back the shipped players by those. */
async function occupant({ name, engine }: Participant): Promise<Occupant> {
  if (!engine)
    return { name, player: players.find(name)?.own === false ? await recognise({ player: name }) : undefined };
  const player = await recognise(described(engine));
  if (!player) toast(`${name} is not among your players, so a person has that seat.`);
  return { name, player, engine };
}

export async function openRecord(record: Uint8Array | string, at?: Cursor): Promise<void> {
  const bytes = typeof record === 'string' ? new TextEncoder().encode(record) : record;
  const [{ players: named, tags, seed, games }, warnings] = await ask((engine) => engine.readRecord(bytes));
  const seats = { first: await occupant(named.first), second: await occupant(named.second) };
  const line = { id: newId(), label: 'Original', games, seed: seed ?? newSeed(), seeded: seed !== null };
  const length = at && games[at.game]?.deeds.length;
  const cursor = at && length !== undefined ? { game: at.game, place: Math.min(at.place, length) } : undefined;
  await begin({ seats, tags, realDice: false, lines: [line], line: 0, cursor, steps: [], paused: true });
  if (warnings.length > 0) toast(`${warnings[0]}${warnings.length > 1 ? ` (and ${warnings.length - 1} more)` : ''}`);
}

export async function chooseRecord(): Promise<void> {
  const [file] = await chooseFiles();
  if (file) await openRecord(await readFile(file));
}
