/* tslint:disable */
/* eslint-disable */

export class Engine {
    free(): void;
    [Symbol.dispose](): void;
    /**
     * The signature of `tavola bench`, and its number of decisions.
     */
    bench(): Uint32Array;
    decide(player: string, state: string, seed: bigint): string;
    describe(player: string): string;
    hint(state: string, top: number): string;
    /**
     * The file to fetch for the constructor.
     */
    static netName(): string;
    constructor(net: Uint8Array | number[]);
    /**
     * Computes the bear-off databases, which would otherwise be done in the middle of a late move.
     */
    prepare(): void;
}

/**
 * A match being played, which is also its own record.
 */
export class Session {
    free(): void;
    [Symbol.dispose](): void;
    /**
     * `seconds` is the thinking time, kept if the command completes an action.
     */
    command(seat: string, command: string, seconds: number): void;
    describeEngine(seat: string, description: string): void;
    names(): string;
    constructor(rules: string, first: string, second: string, seed: number, date: string);
    nextGame(): void;
    /**
     * From the text of [`save`](Self::save).
     */
    static restore(text: string): Session;
    rollDice(): void;
    /**
     * In Tavola's own format, or as `.mat`.
     */
    save(as_mat: boolean): string;
    /**
     * Of this game.
     */
    seed(): bigint;
    /**
     * For the engine.
     */
    state(): string;
    view(seat: string): string;
}

/**
 * The players that the page can seat.
 */
export function players(): string;

export type InitInput = RequestInfo | URL | Response | BufferSource | WebAssembly.Module;

export interface InitOutput {
    readonly memory: WebAssembly.Memory;
    readonly __wbg_engine_free: (a: number, b: number) => void;
    readonly __wbg_session_free: (a: number, b: number) => void;
    readonly engine_bench: (a: number) => [number, number, number, number];
    readonly engine_decide: (a: number, b: number, c: number, d: number, e: number, f: bigint) => [number, number, number, number];
    readonly engine_describe: (a: number, b: number, c: number) => [number, number, number, number];
    readonly engine_hint: (a: number, b: number, c: number, d: number) => [number, number, number, number];
    readonly engine_netName: () => [number, number];
    readonly engine_new: (a: number, b: number) => number;
    readonly engine_prepare: (a: number) => void;
    readonly players: () => [number, number];
    readonly session_command: (a: number, b: number, c: number, d: number, e: number, f: number) => [number, number];
    readonly session_describeEngine: (a: number, b: number, c: number, d: number, e: number) => [number, number];
    readonly session_names: (a: number) => [number, number];
    readonly session_new: (a: number, b: number, c: number, d: number, e: number, f: number, g: number, h: number, i: number) => [number, number, number];
    readonly session_nextGame: (a: number) => [number, number];
    readonly session_restore: (a: number, b: number) => [number, number, number];
    readonly session_rollDice: (a: number) => [number, number];
    readonly session_save: (a: number, b: number) => [number, number, number, number];
    readonly session_seed: (a: number) => bigint;
    readonly session_state: (a: number) => [number, number];
    readonly session_view: (a: number, b: number, c: number) => [number, number, number, number];
    readonly __wbindgen_externrefs: WebAssembly.Table;
    readonly __externref_table_dealloc: (a: number) => void;
    readonly __wbindgen_free: (a: number, b: number, c: number) => void;
    readonly __wbindgen_malloc: (a: number, b: number) => number;
    readonly __wbindgen_realloc: (a: number, b: number, c: number, d: number) => number;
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
