/** The executor of jobs on web workers. It only carries bytes between a foreman and the labourers. */
import type { Remote } from 'comlink';
import type { JobSpec } from '../generated/lab/JobSpec';
import type { PlayerFile } from './files';
import { foremen, labourers } from './lab';
import type { LabApi, Round, Slot } from './lab.worker';

export interface Assignment {
  slot: Slot;
  spec: JobSpec;
  files: PlayerFile[];
  checkpoint?: Uint8Array;
  signal: AbortSignal;
  /** Called while the next round runs. The job can be asked and saved then. */
  onFold?: () => Promise<void>;
  /** With the share of the round that has run. */
  onBatch?: (share: number) => void;
}

/** Returns whether the job came to its end. Either way its foreman then holds it, with all that ran folded. */
export async function runRounds(assignment: Assignment): Promise<boolean> {
  const { slot, spec, files, checkpoint, onFold, onBatch } = assignment;
  const foreman = foremen[slot];
  const leaving = new AbortController();
  const signal = AbortSignal.any([assignment.signal, leaving.signal]);
  const entered = new WeakMap<Remote<LabApi>, Round>();

  function runBatches(round: Round): Promise<Uint8Array[]> {
    const count = round.end - round.first;
    let done = 0;
    const run = async (api: Remote<LabApi>, batch: number): Promise<Uint8Array> => {
      const last = entered.get(api);
      if (!last) await api.hire(slot, spec, files);
      entered.set(api, round);
      const output = await api.run(slot, batch, last === round ? undefined : round.snapshot);
      onBatch?.(++done / count);
      return output;
    };
    const options = { signal, urgent: slot === 'review' };
    return Promise.all(
      Array.from({ length: count }, (_, index) => labourers.run((api) => run(api, round.first + index), options)),
    );
  }

  try {
    let round = await foreman.run((api) => api.manage(spec, files, checkpoint));
    while (round) {
      const folding = foreman.run((api) => api.fold()).then(onFold);
      const running = runBatches(round).catch((error: unknown) => {
        if (!assignment.signal.aborted) throw error;
      });
      const [outputs] = await Promise.all([running, folding]);
      if (!outputs || signal.aborted) return false;
      round = await foreman.run((api) => api.deliver(outputs));
    }
    await foreman.run((api) => api.fold());
    return true;
  } finally {
    leaving.abort();
  }
}

/** `work`, but put off so that it takes at most one part in `parts` of the time, and rests at least `milliseconds`. */
export function rationed(work: () => Promise<void>, milliseconds: number, parts: number): () => Promise<void> {
  let due = 0;
  let lastCost = 0;
  return async () => {
    const started = performance.now();
    if (started < due) return;
    await work();
    const cost = performance.now() - started;
    // One slow call, such as the first, says little about the next.
    due = started + cost + Math.max(milliseconds, parts * Math.min(cost, lastCost));
    lastCost = cost;
  };
}
