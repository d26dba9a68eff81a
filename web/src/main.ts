import { mount } from 'svelte';
import App from './App.svelte';
import { players } from './players.svelte';
import './style.css';
import { report } from './ui/toasts.svelte';

addEventListener('error', (event) => event.error && report(event.error));
addEventListener('unhandledrejection', (event) => report(event.reason));

await players.load();
mount(App, { target: document.body });
