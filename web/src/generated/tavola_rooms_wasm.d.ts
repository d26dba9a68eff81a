/* tslint:disable */
/* eslint-disable */

export class Replica {
    free(): void;
    [Symbol.dispose](): void;
    command(command: string): string | undefined;
    /**
     * Begun so far.
     */
    matches(): number;
    /**
     * Counts the changes of the board.
     */
    moves(): number;
    /**
     * The place that is so many decisions away, or as near to it as the game goes.
     */
    neighbour(forwards: boolean, decisions: number): number;
    constructor();
    /**
     * Counts all the notices that there have been.
     */
    noticed(): number;
    ready(entropy: string, duplicate: boolean): string | undefined;
    receive(reply: string, now: number): string | undefined;
    record(): string;
    shouldBeReady(): boolean;
    /**
     * Backgammon's state, as an engine takes it.
     */
    state(): string;
    /**
     * A backgammon match, as Play keeps one.
     */
    transcript(): string;
    view(now: number): string;
}

export type InitInput = RequestInfo | URL | Response | BufferSource | WebAssembly.Module;

export interface InitOutput {
    readonly memory: WebAssembly.Memory;
    readonly __wbg_replica_free: (a: number, b: number) => void;
    readonly replica_command: (a: number, b: number, c: number) => [number, number, number, number];
    readonly replica_matches: (a: number) => number;
    readonly replica_moves: (a: number) => number;
    readonly replica_neighbour: (a: number, b: number, c: number) => [number, number, number];
    readonly replica_new: () => number;
    readonly replica_noticed: (a: number) => number;
    readonly replica_ready: (a: number, b: number, c: number, d: number) => [number, number, number, number];
    readonly replica_receive: (a: number, b: number, c: number, d: number) => [number, number, number, number];
    readonly replica_record: (a: number) => [number, number, number, number];
    readonly replica_shouldBeReady: (a: number) => number;
    readonly replica_state: (a: number) => [number, number, number, number];
    readonly replica_transcript: (a: number) => [number, number, number, number];
    readonly replica_view: (a: number, b: number) => [number, number, number, number];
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
