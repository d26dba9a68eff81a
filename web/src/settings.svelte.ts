/** The user's choices. They are in localStorage, which can be read before the first paint. */
import type { Orientation } from './board/geometry';
import { log } from './ui/log';

const KEY = 'tavola.settings';
const VERSION = 1;
export const DEFAULT_JUDGE = 'world-class';

const DEFAULTS = {
  theme: 'system' as 'system' | 'light' | 'dark',
  view: 'white' as Orientation,
  animate: true,
  /** Divides every pause and animation. */
  speed: 1,
  highlights: true,
  numbers: true,
  pips: true,
  scores: false,
  speak: false,
  autoRoll: true,
  autoMove: false,
  autoStart: false,
  autoSave: true,
  timeTravel: true,
  tutor: false,
  /** The least loss of equity that the tutor mentions. */
  tutorLoss: 0.08,
  judge: DEFAULT_JUDGE as string,
};
export type Settings = typeof DEFAULTS;

export const settings: Settings = $state({ ...DEFAULTS });

/** Whatever `kept` lacks, or has of the wrong type, takes its default. */
export function restoreSettings(kept: unknown = {}): void {
  for (const [name, usual] of Object.entries(DEFAULTS)) {
    const value: unknown = Object(kept)[name];
    Object.assign(settings, { [name]: typeof value === typeof usual ? value : usual });
  }
}

try {
  restoreSettings(JSON.parse(localStorage.getItem(KEY) ?? '{}'));
} catch (error) {
  log(`The settings could not be read: ${error}`);
}

/** It throws if the browser refuses. */
export function storeSettings(): void {
  localStorage.setItem(KEY, JSON.stringify({ version: VERSION, ...settings }));
}
