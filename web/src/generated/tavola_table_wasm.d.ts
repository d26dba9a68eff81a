/* tslint:disable */
/* eslint-disable */

export class Levels {
    free(): void;
    [Symbol.dispose](): void;
    decide(level: string, state: string, seed: bigint, game: number): string;
    constructor(packed: Uint8Array | number[]);
    /**
     * Computes the bear-off databases, which would otherwise be done in the middle of a late move.
     */
    prepare(): void;
}

export class Table {
    free(): void;
    [Symbol.dispose](): void;
    command(seat: string, command: string): void;
    /**
     * Who rolls what, by the match's seed and the game's number from 0.
     */
    dice(seed: bigint, game: number): string;
    /**
     * The action that the steps entered make, once they are a whole play.
     */
    entered(seat: string): string;
    /**
     * The play of the dice on the board, if there is only one.
     */
    forced(): string;
    constructor(setup: string);
    nextGame(): string;
    state(): string;
    view(seat: string): string;
}

export type InitInput = RequestInfo | URL | Response | BufferSource | WebAssembly.Module;

export interface InitOutput {
    readonly memory: WebAssembly.Memory;
    readonly __wbg_levels_free: (a: number, b: number) => void;
    readonly __wbg_table_free: (a: number, b: number) => void;
    readonly levels_decide: (a: number, b: number, c: number, d: number, e: number, f: bigint, g: number) => [number, number, number, number];
    readonly levels_new: (a: number, b: number) => number;
    readonly levels_prepare: (a: number) => void;
    readonly table_command: (a: number, b: number, c: number, d: number, e: number) => [number, number];
    readonly table_dice: (a: number, b: bigint, c: number) => [number, number, number, number];
    readonly table_entered: (a: number, b: number, c: number) => [number, number, number, number];
    readonly table_forced: (a: number) => [number, number, number, number];
    readonly table_new: (a: number, b: number) => [number, number, number];
    readonly table_nextGame: (a: number) => [number, number, number, number];
    readonly table_state: (a: number) => [number, number, number, number];
    readonly table_view: (a: number, b: number, c: number) => [number, number, number, number];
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
