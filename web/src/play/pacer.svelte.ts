/** Does whatever needs no decision from a person, at a pace that the eye can follow. */
import { decide } from '../engine/bots';
import type { Action } from '../generated/Action';
import type { Seat } from '../generated/Seat';
import { settings } from '../settings.svelte';
import { log } from '../ui/log';
import { messageOf } from '../ui/toasts.svelte';
import type { Match } from './match.svelte';
import { stepsOf } from './sitting';

/** Milliseconds at normal speed. */
const PAUSES = { roll: 120, decision: 480, step: 280 };
/** These are for reading rather than for animation, so they stay when that is off. */
const READING = { dance: 1200, result: 2500 };

const paced = (milliseconds: number): number => (settings.animate ? milliseconds / settings.speed : 0);

/** Whether the dice wait for somebody to type them in. */
export const awaitsTypedDice = (match: Match): boolean =>
  match.live && match.view.turn === 'dice' && match.sitting.realDice && !match.scriptedRoll;

/** Whether the dice wait for a person who cannot double to throw them. */
export function awaitsThrow(match: Match): boolean {
  const { mover, phase } = match.setupAt();
  const due = match.live && match.view.turn === 'dice' && !awaitsTypedDice(match);
  return due && !settings.autoRoll && phase === 'before_roll' && !match.isBot(mover);
}

export class Pacer {
  /** Why the game cannot go on. Clearing it tries again. */
  failure = $state<string>();

  constructor(private readonly match: Match) {}

  /** For an effect: begins the next thing to do, and returns the way to call it off. */
  advance(): () => void {
    const calledOff = new AbortController();
    const wait = async (milliseconds: number) => {
      await new Promise((resolve) => setTimeout(resolve, milliseconds));
      calledOff.signal.throwIfAborted();
    };
    this.#next(wait).catch((error: unknown) => {
      if (calledOff.signal.aborted) return;
      this.failure = messageOf(error);
      log(`The game stopped: ${this.failure}`);
    });
    return () => calledOff.abort();
  }

  async #next(wait: (milliseconds: number) => Promise<void>): Promise<void> {
    const { match } = this;
    const { decider: seat, view } = match;
    if (!match.live || this.failure) return;
    if (view.turn === 'dice') {
      if (awaitsTypedDice(match) || awaitsThrow(match)) return;
      await wait(paced(PAUSES.roll));
      return match.rollDice();
    }
    if (!seat) {
      if (!settings.autoStart || view.game.match_winner) return;
      await wait(READING.result / settings.speed);
      return match.nextGame();
    }

    const { player } = match.sitting.seats[seat];
    const started = performance.now();
    const automatic = match.dancing || (settings.autoMove && !view.game.offer && !view.can_undo);
    const action = player
      ? await decide(player, match.table.state(), match.line.seed, match.gameNumber)
      : automatic && match.table.forced();
    if (action) await this.#show(seat, action, performance.now() - started, wait);
  }

  async #show(seat: Seat, action: Action, thought: number, wait: (milliseconds: number) => Promise<void>) {
    const steps = stepsOf(action);
    const pause = steps?.length === 0 ? READING.dance / settings.speed : action === 'roll' ? 0 : paced(PAUSES.decision);
    await wait(pause - thought);
    for (let count = 1; settings.animate && steps && count <= steps.length; count++) {
      this.match.enter(steps.slice(0, count));
      await wait(paced(PAUSES.step));
    }
    this.match.act(seat, action, thought / 1000);
  }
}
