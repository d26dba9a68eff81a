/** Reviews and jobs, off the page's thread. One script serves as clerk, foreman and labourer. */
import { expose, transfer } from 'comlink';
import type { Dropped } from '../generated/lab/Dropped';
import type { JobSpec } from '../generated/lab/JobSpec';
import type { JobStatus } from '../generated/lab/JobStatus';
import type { Request } from '../generated/lab/Request';
import type { StoredMatch } from '../generated/lab/StoredMatch';
import init, { Lab, type Labour, type Managed } from '../generated/tavola_lab_wasm';
import { type PlayerFile, supplier } from './files';

/** A review can run beside the one heavy job. */
export type Slot = 'heavy' | 'review';

export interface Round {
  first: number;
  end: number;
  snapshot: Uint8Array;
}

let lab: Lab;
// The pool replaces a worker that fails with anything but a plain Error.
const ready = init().then(
  () => (lab = new Lab()),
  (error: unknown) => Promise.reject(new TypeError(`The engine could not be loaded (${error})`)),
);
const supply = supplier((name, bytes) => lab.addFile(name, bytes));
const labours: Partial<Record<Slot, Labour>> = {};
let job: Managed | undefined;

const json = JSON.stringify;
const moved = (bytes: Uint8Array): Uint8Array => transfer(bytes, [bytes.buffer]);

function held<T>(thing: T | undefined): T {
  if (!thing) throw new Error('The job’s worker was lost.');
  return thing;
}

async function equipped(files: PlayerFile[] = []): Promise<Lab> {
  await ready;
  await supply(...files);
  return lab;
}

function nextRound(): Round | undefined {
  const [[first, end] = [], snapshot] = [held(job).batches(), held(job).snapshot()];
  return first === undefined || end === undefined || !snapshot ? undefined : { first, end, snapshot };
}

const api = {
  ask: async (request: Request, files: PlayerFile[]): Promise<unknown> =>
    JSON.parse((await equipped(files)).ask(json(request))),
  recognise: async (bytes: Uint8Array): Promise<Dropped> => JSON.parse((await equipped()).recognise(bytes)),
  exportMatches: async (matches: StoredMatch[], ending: string) =>
    (await equipped()).exportMatches(json(matches), ending),
  workbook: async (headings: string[], rows: (string | number | null)[][]) =>
    (await equipped()).workbook(headings, json(rows)),
  playersOf: async (spec: JobSpec) => (await equipped()).playersOf(json(spec)),

  async manage(spec: JobSpec, files: PlayerFile[], checkpoint?: Uint8Array): Promise<Round | undefined> {
    const begun = (await equipped(files)).manage(json(spec), checkpoint);
    job?.free();
    job = begun;
    return nextRound();
  },
  fold: () => held(job).fold(),
  deliver(outputs: Uint8Array[]): Round | undefined {
    outputs.forEach((output) => held(job).receive(output));
    held(job).deliver();
    return nextRound();
  },
  status: (): JobStatus => JSON.parse(held(job).status(lab)),
  checkpoint: () => moved(held(job).checkpoint()),
  file: (ending: string) => moved(held(job).file(ending)),

  async hire(slot: Slot, spec: JobSpec, files: PlayerFile[]): Promise<void> {
    const labour = (await equipped(files)).labour(json(spec));
    labours[slot]?.free();
    labours[slot] = labour;
  },
  /** The snapshot comes with a worker's first batch of each round. */
  run(slot: Slot, batch: number, snapshot?: Uint8Array): Uint8Array {
    if (snapshot) held(labours[slot]).enterRound(snapshot);
    return moved(held(labours[slot]).run(batch));
  },
};

export type LabApi = typeof api;
expose(api);
