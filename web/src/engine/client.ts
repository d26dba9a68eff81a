import { wrap } from 'comlink';
import type { EngineApi } from './worker';

export const engine = wrap<EngineApi>(new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }));
