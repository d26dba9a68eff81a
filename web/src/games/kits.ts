/** The games without dice, as far as they are known without their module. */
import type { BySeat } from '../generated/BySeat';
import kits from '../generated/games/kits.json';
import type { Layout } from '../generated/games/Layout';
import type { Size } from '../generated/games/Size';
import type { Seat } from '../generated/Seat';
import { capitalised } from '../ui/format';

export interface Persona {
  name: string;
  summary: string;
  /** Under `nets/`. */
  files: string[];
}

export interface Kit {
  name: string;
  title: string;
  sides: BySeat<string>;
  layout: Layout;
  /** The default first. */
  sizes: Size[];
  can_draw: boolean;
  /** What a score counts. */
  unit: string;
  formats: { name: string; ending: string }[];
  /** The five levels, and then the guests. */
  personas: Persona[];
}

export const KITS = kits as Kit[];

export const kitNamed = (name: string): Kit | undefined => KITS.find((kit) => kit.name === name);

export const isDark = (kit: Kit, seat: Seat): boolean => kit.sides[seat] === 'Black';

export const labelOf = (persona: string): string => capitalised(persona.replace(/^level(\d)$/, 'level $1'));

export const sizeText = ({ rows, columns }: Size): string => `${rows} × ${columns}`;
