/* tslint:disable */
/* eslint-disable */

/**
 * The players' files that one worker has been given, and all that can be done with them.
 */
export class Lab {
    free(): void;
    [Symbol.dispose](): void;
    addFile(name: string, bytes: Uint8Array | number[]): void;
    ask(request: string): string;
    exportMatches(matches: string, ending: string): Uint8Array;
    labour(spec: string): Labour;
    manage(spec: string, checkpoint?: Uint8Array | number[] | null): Managed;
    constructor();
    playersOf(spec: string): string[];
    recognise(bytes: Uint8Array | number[]): string;
    workbook(headings: string[], rows: string): Uint8Array;
}

/**
 * A job's batches, on one worker.
 */
export class Labour {
    private constructor();
    free(): void;
    [Symbol.dispose](): void;
    enterRound(snapshot: Uint8Array | number[]): void;
    run(batch: number): Uint8Array;
}

/**
 * A job's planning and folding.
 */
export class Managed {
    private constructor();
    free(): void;
    [Symbol.dispose](): void;
    /**
     * The first batch of the round to run and the one past its last, or nothing at the job's end.
     */
    batches(): Float64Array | undefined;
    checkpoint(): Uint8Array;
    deliver(): void;
    file(ending: string): Uint8Array;
    fold(): void;
    /**
     * The next output of the round.
     */
    receive(output: Uint8Array | number[]): void;
    snapshot(): Uint8Array | undefined;
    status(lab: Lab): string;
}

export type InitInput = RequestInfo | URL | Response | BufferSource | WebAssembly.Module;

export interface InitOutput {
    readonly memory: WebAssembly.Memory;
    readonly __wbg_lab_free: (a: number, b: number) => void;
    readonly __wbg_labour_free: (a: number, b: number) => void;
    readonly __wbg_managed_free: (a: number, b: number) => void;
    readonly lab_addFile: (a: number, b: number, c: number, d: number, e: number) => void;
    readonly lab_ask: (a: number, b: number, c: number) => [number, number, number, number];
    readonly lab_exportMatches: (a: number, b: number, c: number, d: number, e: number) => [number, number, number, number];
    readonly lab_labour: (a: number, b: number, c: number) => [number, number, number];
    readonly lab_manage: (a: number, b: number, c: number, d: number, e: number) => [number, number, number];
    readonly lab_new: () => number;
    readonly lab_playersOf: (a: number, b: number, c: number) => [number, number, number, number];
    readonly lab_recognise: (a: number, b: number, c: number) => [number, number, number, number];
    readonly lab_workbook: (a: number, b: number, c: number, d: number, e: number) => [number, number, number, number];
    readonly labour_enterRound: (a: number, b: number, c: number) => [number, number];
    readonly labour_run: (a: number, b: number) => [number, number, number, number];
    readonly managed_batches: (a: number) => [number, number];
    readonly managed_checkpoint: (a: number) => [number, number];
    readonly managed_deliver: (a: number) => [number, number];
    readonly managed_file: (a: number, b: number, c: number) => [number, number, number, number];
    readonly managed_fold: (a: number) => void;
    readonly managed_receive: (a: number, b: number, c: number) => void;
    readonly managed_snapshot: (a: number) => [number, number];
    readonly managed_status: (a: number, b: number) => [number, number, number, number];
    readonly __wbindgen_malloc: (a: number, b: number) => number;
    readonly __wbindgen_realloc: (a: number, b: number, c: number, d: number) => number;
    readonly __wbindgen_free: (a: number, b: number, c: number) => void;
    readonly __wbindgen_exn_store: (a: number) => void;
    readonly __externref_table_alloc: () => number;
    readonly __wbindgen_externrefs: WebAssembly.Table;
    readonly __externref_table_dealloc: (a: number) => void;
    readonly __externref_drop_slice: (a: number, b: number) => void;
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
