/** Passing messages, for the eye and for screen readers. */
import { log } from './log';

interface Toast {
  text: string;
  alarming: boolean;
}

const MILLISECONDS = { plain: 4000, alarming: 15_000 };
const MOST_ANNOUNCED = 4;

export const messages = $state({ toasts: [] as Toast[], announced: [] as { id: number; text: string }[] });
let count = 0;

export function dismiss(text: string): void {
  messages.toasts = messages.toasts.filter((shown) => shown.text !== text);
}

/** Each change is put off, so that an effect may call this without depending on the list. */
export function toast(text: string, alarming = false): void {
  queueMicrotask(() => {
    dismiss(text);
    messages.toasts.push({ text, alarming });
  });
  setTimeout(() => dismiss(text), MILLISECONDS[alarming ? 'alarming' : 'plain']);
}

export function announce(text: string): void {
  queueMicrotask(() => (messages.announced = [...messages.announced.slice(1 - MOST_ANNOUNCED), { id: count++, text }]));
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** Work that was called off on purpose is no error. */
export function report(error: unknown, context?: string): void {
  if (error instanceof DOMException && error.name === 'AbortError') return;
  const text = context ? `${context}: ${messageOf(error)}` : messageOf(error);
  log(`Error: ${text}${error instanceof Error ? `\n${error.stack}` : ''}`);
  toast(text, true);
}

export async function attempt<T>(work: () => T | Promise<T>, context?: string): Promise<T | undefined> {
  try {
    return await work();
  } catch (error) {
    report(error, context);
    return undefined;
  }
}
