/** Named sets of positions, to drill and to pass on. */
import { ask, recognise } from '../engine/lab';
import type { PositionSet } from '../generated/lab/PositionSet';
import type { SetPosition } from '../generated/lab/SetPosition';
import { Store, newId } from '../storage/store';
import { download } from '../ui/files';

export interface KeptSet extends PositionSet {
  id: string;
}

const store = new Store<KeptSet>('sets');

class Sets {
  all = $state.raw<KeptSet[]>([]);
  readonly loaded = this.#load();

  /** To the set of that name, which is made if there is none. A position that it has keeps its comment. */
  async add(name: string, positions: SetPosition[]): Promise<KeptSet> {
    await this.#load();
    const title = name.trim() || 'Positions';
    const old = this.all.find((set) => set.name === title) ?? { id: newId(), name: title, positions: [] };
    const grouped = Map.groupBy([...old.positions, ...positions], ({ xgid }) => xgid);
    const merged = [...grouped].map(([xgid, same]) => ({
      xgid,
      comment: same.find((one) => one.comment)?.comment ?? '',
    }));
    return this.keep({ ...old, positions: merged });
  }

  /** XGIDs or GNU IDs, one a line. */
  async read(text: string): Promise<SetPosition[]> {
    const read = await recognise(text).catch((error: Error) => {
      if (/^line \d/.test(error.message)) throw error;
    });
    if (read?.kind !== 'positions') throw new Error('Give XGIDs or GNU IDs, one a line.');
    return read.set.positions;
  }

  async keep(set: KeptSet): Promise<KeptSet> {
    await store.set(set.id, set);
    await this.#load();
    return set;
  }

  async remove(id: string): Promise<void> {
    await store.delete(id);
    await this.#load();
  }

  async #load(): Promise<void> {
    this.all = (await store.all()).sort((a, b) => a.name.localeCompare(b.name));
  }
}

export const sets = new Sets();

export async function downloadSet({ name, positions }: PositionSet): Promise<void> {
  download(`${name}.positions`, await ask('set_file', { name, positions }));
}
