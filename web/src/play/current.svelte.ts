/** The match on the table, which outlives its screen and the page. */
import { go } from '../router.svelte';
import { settings } from '../settings.svelte';
import { newId, values } from '../storage/store';
import { SEATS, tableReady } from '../table';
import { attempt, report, toast } from '../ui/toasts.svelte';
import { Match } from './match.svelte';
import { type Sitting, USUAL_RULES, newSitting, opening, unsavedLines } from './sitting';
import { YOU } from './wording';

interface Kept {
  sitting: Sitting;
  /** Tells this tab's last write from another tab's. */
  stamp: string;
}

const KEY = 'play';
/** Matches that have left the table, until the library has them. */
const RETIRED = 'play.retired';

let match = $state.raw<Match>();
let stamp: string | undefined;
let saving: Promise<unknown> = Promise.resolve();

export const current = {
  get match(): Match | undefined {
    return match;
  },
};

function seat(sitting: Sitting): Match {
  const seated = new Match(sitting);
  seated.onchange = () => void values.set(KEY, { sitting: seated.sitting, stamp: (stamp = newId()) } satisfies Kept);
  match?.close();
  return (match = seated);
}

/** Takes up the stored match, unless it is the one on the table. */
export async function catchUp(): Promise<void> {
  const before = stamp;
  const [kept] = await Promise.all([values.get<Kept>(KEY), tableReady()]);
  if (!kept || kept.stamp === stamp || stamp !== before) return;
  stamp = kept.stamp;
  try {
    seat(kept.sitting);
  } catch (error) {
    report(error, 'Your last match could not be opened');
  }
}

/** Gives the library what it lacks. A failure leaves that for the next time. */
export function autoSave(): void {
  const save = async () => {
    const [retired, live] = [await values.get<Sitting[]>(RETIRED), settings.autoSave ? match : undefined];
    if (!retired && !(live && unsavedLines(live.sitting).length)) return;
    const { saveLines } = await import('./records');
    if (live) await saveLines(live.sitting, live);
    for (const sitting of retired ?? []) await saveLines(sitting);
    const later = (await values.get<Sitting[]>(RETIRED))?.slice(retired?.length ?? 0);
    await values.set(RETIRED, later?.length ? later : undefined);
  };
  saving = saving.then(() => attempt(save, 'The match could not be saved to the library'));
}

/** Puts another match on the table, and shows it from the side of the person who plays it. */
export async function begin(sitting: Sitting): Promise<void> {
  await catchUp();
  const old = match;
  if (old && unsavedLines(old.sitting).length) {
    const unfinished = !old.view.game.match_winner;
    if (settings.autoSave) {
      await values.set(RETIRED, [...((await values.get<Sitting[]>(RETIRED)) ?? []), old.sitting]);
      if (unfinished) toast('The unfinished match goes to your library, under Review.');
    } else if (unfinished && !confirm('Auto save is off. Discard the unfinished match?')) return;
  }
  seat(sitting).onchange();
  autoSave();
  const people = SEATS.filter((side) => !sitting.seats[side].player);
  if (people.length === 1 && ['white', 'red'].includes(settings.view)) {
    settings.view = people[0] === 'first' ? 'white' : 'red';
  }
  go('play');
}

/** A person against that player, on the usual terms. */
export function challenge(player: string): Promise<void> {
  return begin(newSitting({ first: { name: YOU }, second: { name: player, player } }, opening(USUAL_RULES)));
}
