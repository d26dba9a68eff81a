import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vite';

export default defineConfig({
  // Relative, so that the files work under any path of any static host.
  base: './',
  plugins: [svelte()],
  worker: { format: 'es' },
  build: { assetsInlineLimit: 0 },
});
