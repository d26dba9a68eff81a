/** Every player, the analysis and the record formats, off the page's thread. */
import { expose } from 'comlink';
import type { Action } from '../generated/Action';
import type { Hint } from '../generated/Hint';
import type { Objection } from '../generated/Objection';
import type { Score } from '../generated/Score';
import type { Setup } from '../generated/Setup';
import init, * as wasm from '../generated/tavola_wasm';
import type { Term } from '../generated/Term';
import type { Transcript } from '../generated/Transcript';
import { type PlayerFile, supplier } from './files';

const [json, parse] = [JSON.stringify, JSON.parse];
let engine: wasm.Engine;
const ready = init().then(() => (engine = new wasm.Engine()));
const supply = supplier((name, bytes) => engine.addFile(name, bytes));
const numbers = (weights: number[]) => Float64Array.from(weights);

const api = {
  /** Comes before any other call. */
  async prepare(...files: PlayerFile[]): Promise<void> {
    await ready;
    await supply(...files);
  },
  describe: (player: string): string => engine.describe(player),
  decide: (player: string, state: string, seed: string, game: number): Action =>
    parse(engine.decide(player, state, BigInt(seed), game)),
  hint: (player: string, setup: Setup, top: number, weights?: number[]): Hint =>
    parse(engine.hint(player, json(setup), top, weights && numbers(weights))),
  score: (player: string, setup: Setup, action: Action): Score =>
    parse(engine.score(player, json(setup), json(action))),
  objection: (player: string, setup: Setup, action: Action): Objection | null =>
    parse(engine.objection(player, json(setup), json(action))),
  weights: (player: string): [name: string, meaning: string, value: number][] => parse(engine.weights(player)),
  terms: (weights: number[], setup: Setup, result?: string): Term[] =>
    parse(wasm.terms(numbers(weights), json(setup), result)),
  formulaText: (weights: number[]): string => wasm.formulaText(numbers(weights)),
  readPosition: (text: string): Setup => parse(wasm.readPosition(text)),
  gnuId: (setup: Setup): string => wasm.gnuId(json(setup)),
  readRecord: (bytes: Uint8Array): [Transcript, warnings: string[]] => parse(wasm.readRecord(bytes)),
  writeRecord: (transcript: Transcript, ending: string): string => wasm.writeRecord(json(transcript), ending),
  bench(player: string) {
    engine.prepare();
    // The first run lets the browser compile the hot code.
    engine.bench(player);
    const started = performance.now();
    const [signature, decisions] = engine.bench(player);
    return { signature, decisions, seconds: (performance.now() - started) / 1000 };
  },
};

export type EngineApi = typeof api;
expose(api);
