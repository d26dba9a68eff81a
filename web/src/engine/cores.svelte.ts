import { values } from '../storage/store';

const KEY = 'workers';
const most = navigator.hardwareConcurrency || 1;
let count = $state(most);

void values.get<number>(KEY).then((kept) => (count = Math.min(kept ?? most, most)));

/** How many workers share out long work. */
export const cores = {
  most,
  get count(): number {
    return count;
  },
  set count(wanted: number) {
    count = Math.max(1, Math.min(wanted, most));
    void (count === most ? values.delete(KEY) : values.set(KEY, count));
  },
};
