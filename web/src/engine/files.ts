/** A player's net or formula, in a form that is cheap to post to a worker. */
export interface PlayerFile {
  /** What the engine asks its host for. */
  name: string;
  /** Changes whenever the content does. */
  key: string;
  blob: Blob;
}

/** For a worker: hands each file to its engine, unless the engine has it already. */
export function supplier(add: (name: string, bytes: Uint8Array) => void): (...files: PlayerFile[]) => Promise<void> {
  const keys = new Map<string, string>();
  return async (...files) => {
    for (const { name, key, blob } of files) {
      if (keys.get(name) === key) continue;
      add(name, new Uint8Array(await blob.arrayBuffer()));
      keys.set(name, key);
    }
  };
}
