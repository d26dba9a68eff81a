/* tslint:disable */
/* eslint-disable */
export const memory: WebAssembly.Memory;
export const __wbg_replica_free: (a: number, b: number) => void;
export const replica_command: (a: number, b: number, c: number) => [number, number, number, number];
export const replica_matches: (a: number) => number;
export const replica_moves: (a: number) => number;
export const replica_neighbour: (a: number, b: number, c: number) => [number, number, number];
export const replica_new: () => number;
export const replica_noticed: (a: number) => number;
export const replica_ready: (a: number, b: number, c: number, d: number) => [number, number, number, number];
export const replica_receive: (a: number, b: number, c: number, d: number) => [number, number, number, number];
export const replica_record: (a: number) => [number, number, number, number];
export const replica_shouldBeReady: (a: number) => number;
export const replica_state: (a: number) => [number, number, number, number];
export const replica_transcript: (a: number) => [number, number, number, number];
export const replica_view: (a: number, b: number) => [number, number, number, number];
export const __wbindgen_externrefs: WebAssembly.Table;
export const __wbindgen_malloc: (a: number, b: number) => number;
export const __wbindgen_realloc: (a: number, b: number, c: number, d: number) => number;
export const __wbindgen_free: (a: number, b: number, c: number) => void;
export const __externref_table_dealloc: (a: number) => void;
export const __wbindgen_start: () => void;
