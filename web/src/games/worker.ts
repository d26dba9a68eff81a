/** The engines and the record formats of the games without dice, off the page's thread. */
import { expose } from 'comlink';
import { type PlayerFile, supplier } from '../engine/files';
import type { BySeat } from '../generated/BySeat';
import type { BoardAction } from '../generated/games/BoardAction';
import type { BoardHint } from '../generated/games/BoardHint';
import type { JudgedMove } from '../generated/games/JudgedMove';
import type { Outcome } from '../generated/Outcome';
import init, * as wasm from '../generated/tavola_games_wasm';

export interface Contents {
  game: string;
  games: { names: BySeat<string>; event: string | null; date: string | null; moves: number; outcome: Outcome | null }[];
  warnings: string[];
}

const { parse } = JSON;
let engine: wasm.Engine;
const ready = init().then(() => (engine = new wasm.Engine()));
const supply = supplier((name, bytes) => engine.addFile(name, bytes));

const api = {
  /** Comes before any other call. */
  async prepare(...files: PlayerFile[]): Promise<void> {
    await ready;
    await supply(...files);
  },
  decide: (player: string, record: string, seed: string): BoardAction =>
    parse(engine.decide(player, record, BigInt(seed))),
  rank: (player: string, record: string, at: number, top: number): BoardHint =>
    parse(engine.rank(player, record, at, top)),
  judge: (player: string, record: string, at: number): JudgedMove => parse(engine.judge(player, record, at)),
  bench: (game: string, player: string): [signature: number, nodes: number] => parse(engine.bench(game, player)),
  contents: (bytes: Uint8Array): Contents | null => parse(wasm.contents(bytes) ?? 'null'),
  extract: (bytes: Uint8Array, number: number): string => wasm.extract(bytes, number),
};

export type GamesApi = typeof api;
expose(api);
