/* tslint:disable */
/* eslint-disable */
export const memory: WebAssembly.Memory;
export const __wbg_engine_free: (a: number, b: number) => void;
export const engine_addFile: (a: number, b: number, c: number, d: number, e: number) => void;
export const engine_bench: (a: number, b: number, c: number) => [number, number, number, number];
export const engine_decide: (a: number, b: number, c: number, d: number, e: number, f: bigint, g: number) => [number, number, number, number];
export const engine_describe: (a: number, b: number, c: number) => [number, number, number, number];
export const engine_hint: (a: number, b: number, c: number, d: number, e: number, f: number, g: number, h: number) => [number, number, number, number];
export const engine_new: () => number;
export const engine_objection: (a: number, b: number, c: number, d: number, e: number, f: number, g: number) => [number, number, number, number];
export const engine_prepare: (a: number) => void;
export const engine_score: (a: number, b: number, c: number, d: number, e: number, f: number, g: number) => [number, number, number, number];
export const engine_weights: (a: number, b: number, c: number) => [number, number, number, number];
export const formulaText: (a: number, b: number) => [number, number, number, number];
export const gnuId: (a: number, b: number) => [number, number, number, number];
export const readPosition: (a: number, b: number) => [number, number, number, number];
export const readRecord: (a: number, b: number) => [number, number, number, number];
export const terms: (a: number, b: number, c: number, d: number, e: number, f: number) => [number, number, number, number];
export const writeRecord: (a: number, b: number, c: number, d: number) => [number, number, number, number];
export const __wbindgen_externrefs: WebAssembly.Table;
export const __wbindgen_malloc: (a: number, b: number) => number;
export const __wbindgen_realloc: (a: number, b: number, c: number, d: number) => number;
export const __wbindgen_free: (a: number, b: number, c: number) => void;
export const __externref_table_dealloc: (a: number) => void;
export const __wbindgen_start: () => void;
