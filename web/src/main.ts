import { mount } from 'svelte';
import App from './App.svelte';
import Bench from './Bench.svelte';
import init from './generated/tavola_wasm';
import './style.css';

try {
  await init();
  mount(location.hash === '#bench' ? Bench : App, { target: document.body });
} catch (error) {
  document.body.textContent = `Tavola could not start. It needs a browser with WebAssembly SIMD. (${error})`;
}
