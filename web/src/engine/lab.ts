/** The workers behind Review and Lab. None starts, and nothing is fetched, until a call needs it. */
import type { Remote } from 'comlink';
import type { Answers } from '../generated/lab/Answers';
import type { Dropped } from '../generated/lab/Dropped';
import type { Request } from '../generated/lab/Request';
import { players } from '../players.svelte';
import { cores } from './cores.svelte';
import type { LabApi, Slot } from './lab.worker';
import { Pool } from './pool';

const spawn = (): Worker => new Worker(new URL('./lab.worker.ts', import.meta.url), { type: 'module' });
const alone = (): Pool<LabApi> => new Pool<LabApi>(spawn, () => 1);

/** They run batches. */
export const labourers = new Pool<LabApi>(spawn, () => cores.count);
/** Each plans and folds one job. */
export const foremen: Record<Slot, Pool<LabApi>> = { heavy: alone(), review: alone() };
const desk = alone();

/** For quick calls, which therefore never wait for a job. */
export const clerk = <T>(task: (api: Remote<LabApi>) => Promise<T>): Promise<T> => desk.run(task);

export const recognise = (content: string | Uint8Array): Promise<Dropped> =>
  clerk<Dropped>((api) => api.recognise(typeof content === 'string' ? new TextEncoder().encode(content) : content));

type Asking<Name extends keyof Answers> = Extract<Request, Record<Name, unknown>>[Name];

/** `needs` are the players that the answer depends on. */
export async function ask<Name extends keyof Answers>(
  name: Name,
  request: Asking<Name>,
  needs: string[] = [],
): Promise<Answers[Name]> {
  const files = await Promise.all(needs.map((spec) => players.file(spec)));
  return (await clerk((api) => api.ask({ [name]: request } as unknown as Request, files))) as Answers[Name];
}
