/** Every screen. Each is fetched when first opened. */
import BookOpen from '@lucide/svelte/icons/book-open';
import ChartLine from '@lucide/svelte/icons/chart-line';
import Dices from '@lucide/svelte/icons/dices';
import Flask from '@lucide/svelte/icons/flask-conical';
import Microscope from '@lucide/svelte/icons/microscope';
import Users from '@lucide/svelte/icons/users';
import type { Component } from 'svelte';

export interface Screen {
  section: string;
  title: string;
  load: () => Promise<{ default: Component }>;
  /** With this it is in the navigation and has a card on the home screen. */
  card?: { icon: Component; text: string };
}

export const SCREENS: Screen[] = [
  { section: '', title: 'Home', load: () => import('./shell/Home.svelte') },
  {
    section: 'play',
    title: 'Play',
    load: () => import('./play/Play.svelte'),
    card: { icon: Dices, text: 'Meet any bot, play a friend at one screen, or watch two bots.' },
  },
  {
    section: 'room',
    title: 'Online',
    load: () => import('./rooms/Rooms.svelte'),
    card: { icon: Users, text: 'Send a friend a link, and play any of six games. Chat, clocks and a ladder.' },
  },
  {
    section: 'analyse',
    title: 'Analyse',
    load: () => import('./analyse/Analyse.svelte'),
    card: { icon: Microscope, text: 'Set up or paste a position. Rank its plays, judge the cube, roll it out.' },
  },
  {
    section: 'review',
    title: 'Review',
    load: () => import('./review/Review.svelte'),
    card: { icon: ChartLine, text: 'Drop in your matches. See your errors and your rating, and drill your blunders.' },
  },
  {
    section: 'lab',
    title: 'Lab',
    load: () => import('./lab/Lab.svelte'),
    card: { icon: Flask, text: 'Design, evolve and train players of your own, then hold a tournament.' },
  },
  {
    section: 'learn',
    title: 'Learn',
    load: () => import('./help/Help.svelte'),
    card: { icon: BookOpen, text: 'The rules in five minutes, and how each kind of player thinks.' },
  },
  { section: 'games', title: 'Games', load: () => import('./games/Games.svelte') },
  { section: 'signatures', title: 'Signatures', load: () => import('./games/Bench.svelte') },
  { section: 'bench', title: 'Bench', load: () => import('./shell/Bench.svelte') },
];
