/** The checkers players that the lab has made. */
import { newId, values } from '../storage/store';

export interface OwnPlayer {
  /** The job's. It is also the player's name for the engine. */
  id: string;
  name: string;
  summary: string;
  /** Changes whenever the bytes do. */
  edition: string;
  bytes: Uint8Array;
}

const KEY = 'checkers players';

class Own {
  all = $state.raw<OwnPlayer[]>([]);
  readonly loaded = this.#change((all) => all, false);

  save(player: Omit<OwnPlayer, 'edition'>): Promise<void> {
    return this.#change((all) => [...all.filter(({ id }) => id !== player.id), { ...player, edition: newId() }]);
  }

  remove(id: string): Promise<void> {
    return this.#change((all) => all.filter((player) => player.id !== id));
  }

  /** With a number, if a player has this name already. */
  freeName(wanted: string, number = 1): string {
    const name = number > 1 ? `${wanted} ${number}` : wanted;
    return this.all.some((player) => player.name === name) ? this.freeName(wanted, number + 1) : name;
  }

  /** From what is stored, which another tab may have added to. */
  async #change(change: (all: OwnPlayer[]) => OwnPlayer[], stores = true): Promise<void> {
    this.all = change((await values.get<OwnPlayer[]>(KEY)) ?? []);
    if (stores) await values.set(KEY, this.all);
  }
}

export const own = new Own();
