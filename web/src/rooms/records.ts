/** A room's match as a record: in a file, or in Review. */
import { ask } from '../engine/analysis';
import { download } from '../ui/files';
import { toast } from '../ui/toasts.svelte';
import { inquire } from './link';
import type { Room } from './room.svelte';

const titleOf = (room: Room): string => `${room.name('first')} v ${room.name('second')}`;

export const save = (room: Room): void => download(`${titleOf(room)}.tavola`, room.replica.record());

export async function saveMat(room: Room): Promise<void> {
  const match = JSON.parse(room.replica.transcript());
  download(`${titleOf(room)}.mat`, await ask((engine) => engine.writeRecord(match, 'mat')));
}

/** Those that the server has kept, since a rematch clears the table. */
export async function saveAll({ server, token, path }: Room): Promise<void> {
  const { records } = await inquire(server, { type: 'records', token });
  records.toReversed().forEach((record, index) => download(`${path} match ${index + 1}.tavola`, record));
  if (records.length === 0) toast('The server has no finished game of this room.');
}

export async function review(room: Room): Promise<void> {
  const [record, { role, seat, spectator_token }] = [room.replica.record(), room.view];
  if (room.board) return void (await (await import('../games/open')).openRecord(record, titleOf(room)));
  const { library, openReview } = await import('../review/library.svelte');
  const id = `room-${spectator_token.slice(0, 8)}-${room.replica.matches()}`;
  openReview(await library.add(record, role ? { id, mine: seat } : { id, source: 'Watched online' }));
}
