/* tslint:disable */
/* eslint-disable */
export const memory: WebAssembly.Memory;
export const __wbg_levels_free: (a: number, b: number) => void;
export const __wbg_table_free: (a: number, b: number) => void;
export const levels_decide: (a: number, b: number, c: number, d: number, e: number, f: bigint, g: number) => [number, number, number, number];
export const levels_new: (a: number, b: number) => number;
export const levels_prepare: (a: number) => void;
export const table_command: (a: number, b: number, c: number, d: number, e: number) => [number, number];
export const table_dice: (a: number, b: bigint, c: number) => [number, number, number, number];
export const table_entered: (a: number, b: number, c: number) => [number, number, number, number];
export const table_forced: (a: number) => [number, number, number, number];
export const table_new: (a: number, b: number) => [number, number, number];
export const table_nextGame: (a: number) => [number, number, number, number];
export const table_state: (a: number) => [number, number, number, number];
export const table_view: (a: number, b: number, c: number) => [number, number, number, number];
export const __wbindgen_externrefs: WebAssembly.Table;
export const __wbindgen_malloc: (a: number, b: number) => number;
export const __wbindgen_realloc: (a: number, b: number, c: number, d: number) => number;
export const __wbindgen_free: (a: number, b: number, c: number) => void;
export const __externref_table_dealloc: (a: number) => void;
export const __wbindgen_start: () => void;
