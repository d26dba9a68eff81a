/** Picking checkers up and putting them down, by pointer or by keys. It knows no rule: it offers the routes it is given. */
import type { Route } from '../generated/Route';
import type { Seat } from '../generated/Seat';
import type { Step } from '../generated/Step';
import { settings } from '../settings.svelte';
import { announce } from '../ui/toasts.svelte';
import { BAR, OFF, type Position, type Spot, ownerAt, placeAt, rightward, spot } from './geometry';

export interface Handlers {
  game: Position;
  onmove?: (steps: Step[]) => void;
  /** With this, any checker can go anywhere. */
  onedit?: (seat: Seat, from: number, to: number) => void;
}

/** A press that strays less than this is a click. */
const CLICK_SLACK = 14;

const placeName = (place: number): string => (place === BAR ? 'the bar' : place === OFF ? 'off' : `point ${place}`);

export class Gestures {
  /** Where the selected checker is being dragged. */
  held = $state.raw<Spot>();
  /** Each lapses when the position changes. */
  #choice = $state.raw<{ game: Position; seat: Seat; place: number }>();
  #cursor = $state.raw<{ game: Position; place: number }>();
  #press: { start: Spot; wasSelected: boolean } | undefined;

  constructor(private readonly given: () => Handlers) {}

  get selected(): { seat: Seat; place: number } | undefined {
    return this.#choice?.game === this.given().game ? this.#choice : undefined;
  }

  /** The mover's place that the keys have reached. */
  get cursor(): number | undefined {
    return this.#cursor?.game === this.given().game ? this.#cursor.place : undefined;
  }

  get routes(): Route[] {
    const { game, onmove } = this.given();
    return (onmove && game.routes) ?? [];
  }

  get onward(): Route[] {
    return this.routes.filter((route) => route.from === this.selected?.place);
  }

  down(at: Spot): void {
    this.#cursor = undefined;
    if (this.#put(at)) return;
    const { game, onedit } = this.given();
    const seat = onedit ? ownerAt(game, at) : game.mover;
    const place = seat ? placeAt(seat, at) : undefined;
    const wasSelected = place === this.selected?.place;
    this.#choice = undefined;
    if (!seat || place === undefined) return;
    if (onedit || this.routes.some((route) => route.from === place)) {
      this.#choice = { game, seat, place };
      this.#press = { start: at, wasSelected };
    } else {
      this.#goIfUnique(this.routes.filter((route) => route.to === place));
    }
  }

  move(at: Spot): void {
    const start = this.#press?.start;
    if (start && (this.held || Math.hypot(at.x - start.x, at.y - start.y) > CLICK_SLACK)) this.held = at;
  }

  up(at: Spot): void {
    if (!this.#press) return;
    // A finger that slides within its point has still only tapped.
    const dragged = this.held && this.selected && placeAt(this.selected.seat, at) !== this.selected.place;
    const went = dragged ? this.#put(at) : this.#goIfUnique(this.onward);
    if (went || dragged || this.#press.wasSelected) this.#choice = undefined;
    this.release();
  }

  release(): void {
    this.#press = this.held = undefined;
  }

  /** Returns whether the key meant anything. */
  key(key: string): boolean {
    const { game } = this.given();
    const { cursor, selected } = this;
    if (!game.mover || this.routes.length === 0) return false;
    if (key === 'ArrowLeft' || key === 'ArrowRight') {
      this.#shiftCursor(key === 'ArrowRight' ? 1 : -1);
    } else if (key === 'Escape' && selected) {
      [this.#choice, this.#cursor] = [undefined, { game, place: selected.place }];
    } else if (cursor === undefined) {
      return false;
    } else if (/^[1-6]$/.test(key)) {
      const from = selected?.place ?? cursor;
      const byDie = ({ steps }: Route) => steps.length === 1 && steps[0]?.die === Number(key);
      return this.#goIfUnique(this.routes.filter((route) => route.from === from && byDie(route)));
    } else if (key !== 'Enter' && key !== ' ') {
      return false;
    } else if (selected) {
      this.#goIfUnique(this.onward.filter((route) => route.to === cursor));
    } else {
      [this.#choice, this.#cursor] = [{ game, seat: game.mover, place: cursor }, undefined];
      if (!this.#goIfUnique(this.onward)) this.#shiftCursor(1);
    }
    return true;
  }

  #shiftCursor(by: number): void {
    const { game } = this.given();
    const across = (place: number) => rightward(settings.view, spot(game.mover ?? 'first', place, 0, 1));
    const places = (this.selected ? this.onward.map(({ to }) => to) : this.routes.map(({ from }) => from))
      .filter((place, index, all) => all.indexOf(place) === index)
      .sort((a, b) => by * (across(a) - across(b)));
    const place = places[(places.indexOf(this.cursor ?? -1) + 1) % places.length] ?? OFF;
    this.#cursor = { game, place };
    const hits = this.onward.some((route) => route.to === place && route.hits > 0);
    announce(`${this.selected ? 'To' : 'From'} ${placeName(place)}${hits ? ', hitting' : ''}`);
  }

  #goIfUnique([route, ...others]: Route[]): boolean {
    if (!route || others.length > 0) return false;
    this.given().onmove?.(route.steps);
    return true;
  }

  /** Returns whether the selected checker went there. */
  #put(at: Spot): boolean {
    const [{ onedit }, { selected }] = [this.given(), this];
    const to = selected && placeAt(selected.seat, at);
    if (!selected || to === undefined || to === selected.place) return false;
    if (!onedit) return this.#goIfUnique(this.onward.filter((route) => route.to === to));
    this.#choice = undefined;
    onedit(selected.seat, selected.place, to);
    return true;
  }
}
