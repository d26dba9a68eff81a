import type { Slot } from './lab.worker';

export interface Activity {
  title: string;
  /** The screen that shows it. */
  path: string;
  share: number;
}

/** Long work under way, for a sign on every other screen. */
export const activities = $state<Partial<Record<Slot, Activity>>>({});

/** Keys in `values` that say what to take up again after a reload. */
export const UNFINISHED = { job: 'unfinished job', reviews: 'unfinished reviews' };
