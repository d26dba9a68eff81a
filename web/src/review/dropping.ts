/** Takes in dropped or chosen files, each by what it holds, and shows what came of them. */
import { recognise } from '../engine/lab';
import { players } from '../players.svelte';
import { go } from '../router.svelte';
import { BACKUP_ENDING } from '../storage/backup';
import { chooseFiles, readFile } from '../ui/files';
import { log } from '../ui/log';
import { dismiss, messageOf, toast } from '../ui/toasts.svelte';
import { intake } from './intake.svelte';
import { library } from './library.svelte';
import { reviews } from './reviews.svelte';
import { sets } from './sets.svelte';

/** In a folder, other files are passed over. */
const KNOWN_ENDING = /^[^.].*\.(mat|txt|sgf|xg|tavola|formula|safetensors|positions|pdn|pgn|ggf|wtb)$/i;

async function filesIn(entry: FileSystemEntry): Promise<File[]> {
  if (entry.isFile) {
    if (!KNOWN_ENDING.test(entry.name)) return [];
    return [await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject))];
  }
  const [reader, files] = [(entry as FileSystemDirectoryEntry).createReader(), [] as File[]];
  for (;;) {
    const some = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (some.length === 0) return files;
    for (const inner of some) files.push(...(await filesIn(inner)));
  }
}

/** Returns the screen that shows it, unless that is open by now, and whether it was there already. */
async function takeIn(file: File, isAlone = false): Promise<{ path?: string; isNew: boolean }> {
  if (file.name.endsWith(BACKUP_ENDING)) throw new Error('this is a backup: use Restore, in Settings');
  const [bytes, stem] = [await readFile(file), file.name.replace(/\.[^.]*$/, '')];
  const read = await recognise(bytes).catch(async (refusal: unknown) => {
    const { isRecord, openRecord } = await import('../games/open');
    if (isAlone && (await openRecord(bytes, file.name))) return undefined;
    throw !isAlone && (await isRecord(bytes))
      ? new Error('records of this game are opened one file at a time')
      : refusal;
  });
  if (!read) return { isNew: true };
  if (read.kind === 'record') {
    const { id, isNew } = await library.addRead(read.text, read.facts, { source: file.name });
    return { path: `review/match/${id}`, isNew };
  }
  if (read.kind === 'positions') {
    return { path: `review/set/${(await sets.add(read.set.name || stem, read.set.positions)).id}`, isNew: true };
  }
  const twin = players.withBytes(bytes);
  const { name } = twin ?? (await players.save(stem, bytes, read.kind, `From ${file.name}`));
  return { path: `lab/players/${name}`, isNew: !twin };
}

export async function openFiles(given: (File | FileSystemEntry)[]): Promise<void> {
  const files = (await Promise.all(given.map((one) => (one instanceof File ? [one] : filesIn(one))))).flat();
  const [only, ...others] = files;
  if (!only) return given.length > 0 ? toast('There is no record, player or set of positions there.', true) : undefined;
  if (others.length === 0) {
    // The first file also waits for the engine's download.
    const reading = `Reading ${only.name}…`;
    toast(reading);
    const { path, isNew } = await takeIn(only, true)
      .catch((error: unknown) => Promise.reject(new Error(`${only.name}: ${messageOf(error)}`)))
      .finally(() => dismiss(reading));
    if (!isNew) toast(`You have ${only.name} already.`);
    return path ? go(path) : undefined;
  }

  Object.assign(intake, { read: 0, total: files.length, repeats: 0, refused: [] });
  go('review');
  const paths: string[] = [];
  for (const file of files) {
    try {
      const { path = '', isNew } = await takeIn(file);
      paths.push(path);
      intake.repeats += Number(!isNew);
    } catch (error) {
      log(`${file.name} was refused: ${error}`);
      intake.refused.push(`${file.name}: ${messageOf(error)}`);
    }
    intake.read++;
  }
  reviews.start();
  if (paths.length === files.length && paths.every((path) => path.startsWith('lab'))) go('lab');
}

export const chooseAndOpen = async (): Promise<void> => openFiles(await chooseFiles({ multiple: true }));
