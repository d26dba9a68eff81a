import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vite';

/** With all that they import, these are needed before the first move. As one file they compress better than as forty. */
const FIRST = /src[\\/](App|shell[\\/]Home|play[\\/]Play)\.svelte$/;

export default defineConfig({
  // Relative, so that the files work under any path of any static host.
  base: './',
  plugins: [svelte()],
  worker: { format: 'es' },
  build: {
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    rolldownOptions: { output: { codeSplitting: { groups: [{ name: 'first', test: FIRST }] } } },
  },
});
