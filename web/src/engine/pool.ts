import { type Remote, wrap } from 'comlink';

interface Hand<Api> {
  worker: Worker;
  api: Remote<Api>;
}

interface Call<Api> {
  start(hand: Hand<Api>): Promise<void>;
}

export interface CallOptions {
  /** A worker hears nothing while it computes, so aborting a call that has begun replaces its worker. */
  signal?: AbortSignal;
  /** Goes before every waiting call that is not. */
  urgent?: boolean;
}

/** Workers of one script, started when first needed. Each serves one call at a time. */
export class Pool<Api> {
  #idle: Hand<Api>[] = [];
  #busy = 0;
  #urgent: Call<Api>[] = [];
  #patient: Call<Api>[] = [];

  constructor(
    private readonly spawn: () => Worker,
    private readonly size: () => number,
  ) {}

  run<T>(task: (api: Remote<Api>) => Promise<T>, { signal, urgent }: CallOptions = {}): Promise<T> {
    return new Promise((resolve, reject) => {
      if (signal?.aborted) return reject(signal.reason);
      const queue = urgent ? this.#urgent : this.#patient;
      let abandon = (): void => {
        queue.splice(queue.indexOf(call), 1);
        reject(signal?.reason);
      };
      const onAbort = (): void => abandon();
      const call: Call<Api> = {
        start: async (hand) => {
          const cutShort = new Promise<never>((_, fail) => {
            abandon = () => fail(signal?.reason);
            hand.worker.onerror = (event) => fail(new TypeError(event.message || 'a worker could not be loaded'));
          });
          try {
            resolve(await Promise.race([task(hand.api), cutShort]));
            this.#idle.push(hand);
          } catch (error) {
            reject(error);
            // A refusal by the engine leaves its worker sound. A trap or a failed download does not.
            if (!signal?.aborted && error instanceof Error && error.name === 'Error') this.#idle.push(hand);
            else hand.worker.terminate();
          } finally {
            signal?.removeEventListener('abort', onAbort);
          }
        },
      };
      signal?.addEventListener('abort', onAbort);
      queue.push(call);
      this.#dispatch();
    });
  }

  /** Ends the workers that have nothing to do, which is the only way to get their memory back. */
  rest(): void {
    this.#idle.splice(0).forEach((hand) => hand.worker.terminate());
  }

  #dispatch(): void {
    while (this.#busy < this.size()) {
      const call = this.#urgent.shift() ?? this.#patient.shift();
      if (!call) return;
      this.#busy++;
      void call.start(this.#idle.pop() ?? this.#hire()).then(() => {
        this.#busy--;
        this.#dispatch();
      });
    }
  }

  #hire(): Hand<Api> {
    const worker = this.spawn();
    return { worker, api: wrap<Api>(worker) };
  }
}
