/** The match as a record: in a file, or in the library. */
import { ask } from '../engine/analysis';
import type { Participant } from '../generated/Participant';
import { players } from '../players.svelte';
import { library, openReview } from '../review/library.svelte';
import { SEATS } from '../table';
import { download } from '../ui/files';
import type { Match } from './match.svelte';
import { type Line, type Occupant, type Sitting, unsavedLines } from './sitting';

export type Ending = 'mat' | 'sgf' | 'tavola';

async function participant({ name, player, engine }: Occupant): Promise<Participant> {
  if (engine || !player || !players.find(player)) return { name, engine: engine ?? null };
  return { name, engine: await ask((worker) => worker.describe(player), { player }) };
}

async function write({ seats, tags }: Sitting, { games, seed, seeded }: Line, ending: Ending): Promise<string> {
  const [first, second] = await Promise.all([participant(seats.first), participant(seats.second)]);
  const transcript = { players: { first, second }, tags, seed: seeded ? seed : null, games };
  return ask((engine) => engine.writeRecord(transcript, ending));
}

export async function saveFile({ sitting, line }: Match, ending: Ending): Promise<void> {
  const { first, second } = sitting.seats;
  download(`${first.name} v ${second.name}.${ending}`, await write(sitting, line, ending));
}

/** Only the original line counts towards a person's rating, since the others repeat its moves. */
async function shelve(sitting: Sitting, line: Line): Promise<string> {
  const [person, another] = SEATS.filter((seat) => !sitting.seats[seat].player);
  const original = line.id === sitting.lines[0]?.id;
  const source = original ? undefined : `Played here: ${line.label.toLowerCase()}`;
  const mine = original && !another ? person : undefined;
  return library.add(await write(sitting, line, 'tavola'), { id: line.id, source, mine });
}

/** A line that has grown since is another object, and stays unsaved. */
function markSaved(match: Match, line: Line): void {
  match.update({ lines: match.sitting.lines.map((known) => (known === line ? { ...line, unsaved: false } : known)) });
}

export async function saveLines(sitting: Sitting, match?: Match): Promise<void> {
  for (const line of unsavedLines(sitting)) {
    await shelve(sitting, line);
    if (match) markSaved(match, line);
  }
}

export async function review(match: Match): Promise<void> {
  const { sitting, line } = match;
  const id = await shelve(sitting, line);
  markSaved(match, line);
  openReview(id);
}
