/** The judge's part in a game: hints, the tutor, and the scores in the move list. */
import { SvelteMap } from 'svelte/reactivity';
import type { Engine } from '../engine/analysis';
import type { Action } from '../generated/Action';
import type { Hint } from '../generated/Hint';
import type { Objection } from '../generated/Objection';
import type { Score } from '../generated/Score';
import type { Seat } from '../generated/Seat';
import { players } from '../players.svelte';
import { DEFAULT_JUDGE, settings } from '../settings.svelte';
import { other } from '../table';
import { announce, attempt } from '../ui/toasts.svelte';
import type { Match } from './match.svelte';
import { stepsOf } from './sitting';

const HINTED_PLAYS = 5;
const analysis = () => import('../engine/analysis');
/** By scorer, position and play. */
const scores = new SvelteMap<string, Score>();

/** The chosen judge may since have been deleted. */
export const judge = (): string => (players.find(settings.judge) ? settings.judge : DEFAULT_JUDGE);

export class Coach {
  thinking = $state(false);
  /** Each is of one epoch of the match. */
  #hint = $state.raw<{ epoch: number; hint: Hint }>();
  #warning = $state.raw<{ epoch: number; steps: unknown; action: Action; objection: Objection }>();

  constructor(private readonly match: Match) {}

  get hint(): Hint | undefined {
    return this.#hint?.epoch === this.match.epoch ? this.#hint.hint : undefined;
  }

  /** The tutor's, of an action that it is holding back. */
  get warning(): { action: Action; objection: Objection } | undefined {
    const { epoch, sitting } = this.match;
    return this.#warning?.epoch === epoch && this.#warning.steps === sitting.steps ? this.#warning : undefined;
  }

  async askForHint(): Promise<void> {
    const [{ epoch }, setup, player] = [this.match, this.match.setupAt(), judge()];
    const hint = await this.#consult(async () =>
      (await analysis()).ask((engine) => engine.hint(player, setup, HINTED_PLAYS), { player }),
    );
    if (!hint || epoch !== this.match.epoch) return;
    this.#hint = { epoch, hint };
    announce(`Hint: ${'moves' in hint ? hint.moves[0]?.move : hint.cube.action}`);
  }

  /** A person's action, which the tutor sees first. If the tutor fails, the game goes on without it. */
  async submit(action: Action): Promise<void> {
    const { match } = this;
    const [{ epoch, person }, { steps }, setup, player] = [match, match.sitting, match.setupAt(), judge()];
    if (!person) return;
    if (settings.tutor && match.view.game.offer?.kind !== 'resignation') {
      const objection = await this.#consult(async () =>
        (await analysis()).ask((engine) => engine.objection(player, setup, action), { player }),
      );
      if (epoch !== match.epoch || steps !== match.sitting.steps) return;
      if (objection && objection.loss >= settings.tutorLoss) {
        this.#warning = { epoch, steps, action, objection };
        return;
      }
    }
    match.act(person, action);
  }

  /** Takes back what the tutor objected to. */
  reconsider(): void {
    this.#warning = undefined;
    if (this.match.view.can_undo) this.match.enter([]);
  }

  /** Of the play that led to a place. */
  scoreAt(place: number): Score | undefined {
    return scores.get(this.#question(place)?.key ?? '');
  }

  scorerOf(seat: Seat): string {
    const { seats } = this.match.sitting;
    const hasOpinions = (spec?: string) => spec && players.find(spec)?.file && !spec.endsWith(',depth=0');
    return [seats[seat].player, seats[other(seat)].player].find(hasOpinions) ?? judge();
  }

  /** For an effect: asks for the scores that the move list lacks, the latest first, and returns the way to stop. */
  fillScores(): () => void {
    const questions = this.match.events.flatMap(({ place }) => this.#question(place) ?? []).reverse();
    const calledOff = new AbortController();
    const answer = async ({ key, player, setup, action }: (typeof questions)[number]) => {
      const { ask } = await analysis();
      if (scores.has(key)) return;
      const task = async (engine: Engine) =>
        scores.has(key) || scores.set(key, await engine.score(player, setup, action));
      await ask(task, { player, urgent: false, unless: calledOff.signal });
    };
    void attempt(() => Promise.all(questions.map(answer)), 'The moves could not be scored');
    return () => calledOff.abort();
  }

  #question(place: number) {
    const deed = this.match.game.deeds[place - 1];
    if (!deed || !stepsOf(deed.action)) return undefined;
    const question = { player: this.scorerOf(deed.seat), setup: this.match.setupAt(place - 1), action: deed.action };
    return { ...question, key: JSON.stringify(question) };
  }

  async #consult<T>(work: () => Promise<T>): Promise<T | undefined> {
    this.thinking = true;
    const answer = await attempt(work, 'The judge failed');
    this.thinking = false;
    return answer;
  }
}
