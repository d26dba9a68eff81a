/* tslint:disable */
/* eslint-disable */

/**
 * Players are named as on the command line, once their files have been added.
 */
export class Engine {
    free(): void;
    [Symbol.dispose](): void;
    addFile(name: string, bytes: Uint8Array | number[]): void;
    /**
     * The signature of `tavola bench`, and its number of decisions.
     */
    bench(player: string): Uint32Array;
    /**
     * `seed` is the match's, and `game` counts from 0.
     */
    decide(player: string, state: string, seed: bigint, game: number): string;
    describe(player: string): string;
    /**
     * `weights` replace a formula player's own.
     */
    hint(player: string, setup: string, top: number, weights?: Float64Array | number[] | null): string;
    constructor();
    objection(player: string, setup: string, action: string): string;
    /**
     * Computes the bear-off databases, which would otherwise be done in the middle of a late move.
     */
    prepare(): void;
    /**
     * Of the position after `action`.
     */
    score(player: string, setup: string, action: string): string;
    /**
     * A formula player's names, meanings and values.
     */
    weights(player: string): string;
}

export function formulaText(weights: Float64Array | number[]): string;

export function gnuId(setup: string): string;

export function readPosition(text: string): string;

/**
 * The transcript, and what was repaired.
 */
export function readRecord(bytes: Uint8Array | number[]): string;

/**
 * For the mover: of the position, or of the play that leads to the GNU Position ID `result`.
 */
export function terms(weights: Float64Array | number[], setup: string, result?: string | null): string;

export function writeRecord(transcript: string, ending: string): string;

export type InitInput = RequestInfo | URL | Response | BufferSource | WebAssembly.Module;

export interface InitOutput {
    readonly memory: WebAssembly.Memory;
    readonly __wbg_engine_free: (a: number, b: number) => void;
    readonly engine_addFile: (a: number, b: number, c: number, d: number, e: number) => void;
    readonly engine_bench: (a: number, b: number, c: number) => [number, number, number, number];
    readonly engine_decide: (a: number, b: number, c: number, d: number, e: number, f: bigint, g: number) => [number, number, number, number];
    readonly engine_describe: (a: number, b: number, c: number) => [number, number, number, number];
    readonly engine_hint: (a: number, b: number, c: number, d: number, e: number, f: number, g: number, h: number) => [number, number, number, number];
    readonly engine_new: () => number;
    readonly engine_objection: (a: number, b: number, c: number, d: number, e: number, f: number, g: number) => [number, number, number, number];
    readonly engine_prepare: (a: number) => void;
    readonly engine_score: (a: number, b: number, c: number, d: number, e: number, f: number, g: number) => [number, number, number, number];
    readonly engine_weights: (a: number, b: number, c: number) => [number, number, number, number];
    readonly formulaText: (a: number, b: number) => [number, number, number, number];
    readonly gnuId: (a: number, b: number) => [number, number, number, number];
    readonly readPosition: (a: number, b: number) => [number, number, number, number];
    readonly readRecord: (a: number, b: number) => [number, number, number, number];
    readonly terms: (a: number, b: number, c: number, d: number, e: number, f: number) => [number, number, number, number];
    readonly writeRecord: (a: number, b: number, c: number, d: number) => [number, number, number, number];
    readonly __wbindgen_externrefs: WebAssembly.Table;
    readonly __wbindgen_malloc: (a: number, b: number) => number;
    readonly __wbindgen_realloc: (a: number, b: number, c: number, d: number) => number;
    readonly __wbindgen_free: (a: number, b: number, c: number) => void;
    readonly __externref_table_dealloc: (a: number) => void;
    readonly __wbindgen_start: () => void;
}

export type SyncInitInput = BufferSource | WebAssembly.Module;

/**
 * Instantiates the given `module`, which can either be bytes or
 * a precompiled `WebAssembly.Module`.
 *
 * @param {{ module: SyncInitInput }} module - Passing `SyncInitInput` directly is deprecated.
 *
 * @returns {InitOutput}
 */
export function initSync(module: { module: SyncInitInput } | SyncInitInput): InitOutput;

/**
 * If `module_or_path` is {RequestInfo} or {URL}, makes a request and
 * for everything else, calls `WebAssembly.instantiate` directly.
 *
 * @param {{ module_or_path: InitInput | Promise<InitInput> }} module_or_path - Passing `InitInput` directly is deprecated.
 *
 * @returns {Promise<InitOutput>}
 */
export default function __wbg_init (module_or_path?: { module_or_path: InitInput | Promise<InitInput> } | InitInput | Promise<InitInput>): Promise<InitOutput>;
