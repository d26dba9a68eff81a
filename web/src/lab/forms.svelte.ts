/** What the lab's forms hold, which outlasts a change of tab. */
import { ask } from '../engine/lab';
import type { Classic } from '../generated/lab/Classic';
import type { Defaults } from '../generated/lab/Defaults';
import type { EvolveSpec } from '../generated/lab/EvolveSpec';
import type { Modern } from '../generated/lab/Modern';
import type { TermsSpec } from '../generated/lab/TermsSpec';

const terms = (length: number): TermsSpec => ({
  length,
  cube: true,
  money_rules: false,
  jacoby: false,
  beavers: false,
  duplicate: true,
});

/** The command line's defaults are for hours on many threads. These are for minutes in a browser. */
const QUICK = { modern: { games: 20_000, hidden: [128, 64], pruner_hidden: [32, 16] }, classic: { games: 100_000 } };

class Forms {
  /** The name and meaning of each of a formula's weights. */
  parameters = $state.raw<Defaults['parameters']>([]);
  recipes = $state<{ modern: Modern; classic: Classic }>();
  train = $state({ name: 'My net', kind: 'modern' as 'modern' | 'classic', like: '', further: false });
  evolve = $state({
    name: 'My evolved player',
    from: 'origin',
    method: 'Gradient' as EvolveSpec['method'],
    generations: 500,
    matches: 100,
    mutation: 25,
    terms: terms(3),
  });
  samuel = $state({ name: 'My Samuel', games: 2560, depth: 4, rate: 0.001 });
  blondie = $state({ name: 'My Blondie', spatial: true, generations: 100, population: 30, games: 5, depth: 2 });
  compete = $state({ players: ['champion', 'reference'], depths: [0, 0], matches: 2000, luck: false, terms: terms(7) });
  tournament = $state({
    players: ['origin', 'champion', 'reference', 'beginner'],
    depths: [] as number[],
    matches: 200,
    luck: false,
    terms: terms(7),
  });
  /** Unsaved edits of formulas, by the player's key. */
  edits = $state<Record<string, number[] | undefined>>({});
  #usual: Defaults | undefined;
  readonly loaded = this.#load();

  /** Fills the training form in from a net's last run, or with the usual settings for no net. */
  async trainLike(name: string): Promise<void> {
    const makeup = name ? await ask('makeup', name, [name]) : undefined;
    const last = makeup?.kind === 'net' ? makeup.lineage.at(-1) : undefined;
    if (!this.#usual) return;
    const { modern, classic } = this.#usual;
    this.recipes = { modern: { ...modern, ...QUICK.modern }, classic: { ...classic, ...QUICK.classic }, ...last };
    this.train.like = name;
    this.train.further &&= name !== '';
    if (last) this.train.kind = 'modern' in last ? 'modern' : 'classic';
  }

  async #load(): Promise<void> {
    this.#usual = await ask('defaults', null);
    this.parameters = this.#usual.parameters;
    await this.trainLike('');
  }
}

export const forms = new Forms();
