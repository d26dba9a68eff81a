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
     * The signature of `tavola bench`, and its nodes.
     */
    bench(game: string, player: string): string;
    decide(player: string, record: string, seed: bigint): string;
    /**
     * The move that was made at `at`.
     */
    judge(player: string, record: string, at: number): string;
    constructor();
    rank(player: string, record: string, at: number, top: number): string;
}

export class Sheet {
    free(): void;
    [Symbol.dispose](): void;
    /**
     * Replaces all that came after `at`. A refused action changes nothing.
     */
    act(at: number, seat: string, action: string): void;
    static begin(game: string, position: string, first: string, second: string): Sheet;
    /**
     * Drops all that came after `at`.
     */
    cut(at: number): void;
    /**
     * The move that the steps make, once they are a whole one.
     */
    entered(at: number, steps: Uint16Array | number[]): string | undefined;
    constructor(record: string);
    /**
     * The players, the entries and the outcome.
     */
    summary(): string;
    /**
     * As the mover sees it.
     */
    view(at: number, steps: Uint16Array | number[]): string;
    /**
     * `judged` has a judgement or null for each entry.
     */
    write(format: string, judged: string): string;
}

export function accuracy(judged: string): string;

/**
 * What a file holds, or nothing if it is of none of these games.
 */
export function contents(bytes: Uint8Array | number[]): string | undefined;

export function diagramView(game: string, diagram: string): string;

/**
 * One game of a file, counted from 0.
 */
export function extract(bytes: Uint8Array | number[], number: number): string;

export function positionView(game: string, text: string): string;

export function startView(game: string, setup: string): string;

export type InitInput = RequestInfo | URL | Response | BufferSource | WebAssembly.Module;

export interface InitOutput {
    readonly memory: WebAssembly.Memory;
    readonly __wbg_engine_free: (a: number, b: number) => void;
    readonly __wbg_sheet_free: (a: number, b: number) => void;
    readonly accuracy: (a: number, b: number) => [number, number, number, number];
    readonly contents: (a: number, b: number) => [number, number, number, number];
    readonly diagramView: (a: number, b: number, c: number, d: number) => [number, number, number, number];
    readonly engine_addFile: (a: number, b: number, c: number, d: number, e: number) => void;
    readonly engine_bench: (a: number, b: number, c: number, d: number, e: number) => [number, number, number, number];
    readonly engine_decide: (a: number, b: number, c: number, d: number, e: number, f: bigint) => [number, number, number, number];
    readonly engine_judge: (a: number, b: number, c: number, d: number, e: number, f: number) => [number, number, number, number];
    readonly engine_new: () => number;
    readonly engine_rank: (a: number, b: number, c: number, d: number, e: number, f: number, g: number) => [number, number, number, number];
    readonly extract: (a: number, b: number, c: number) => [number, number, number, number];
    readonly positionView: (a: number, b: number, c: number, d: number) => [number, number, number, number];
    readonly sheet_act: (a: number, b: number, c: number, d: number, e: number, f: number) => [number, number];
    readonly sheet_begin: (a: number, b: number, c: number, d: number, e: number, f: number, g: number, h: number) => [number, number, number];
    readonly sheet_cut: (a: number, b: number) => [number, number];
    readonly sheet_entered: (a: number, b: number, c: number, d: number) => [number, number, number, number];
    readonly sheet_new: (a: number, b: number) => [number, number, number];
    readonly sheet_summary: (a: number) => [number, number];
    readonly sheet_view: (a: number, b: number, c: number, d: number) => [number, number, number, number];
    readonly sheet_write: (a: number, b: number, c: number, d: number, e: number) => [number, number, number, number];
    readonly startView: (a: number, b: number, c: number, d: number) => [number, number, number, number];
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
