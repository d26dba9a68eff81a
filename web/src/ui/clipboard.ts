import copyToClipboard from 'copy-to-clipboard';
import { toast } from './toasts.svelte';

/** On a local network the page is plain http, which has no `navigator.clipboard`. */
export async function copy(text: string, done = `Copied ${text}`): Promise<boolean> {
  const isCopied = await copyToClipboard(text);
  toast(isCopied ? done : 'The browser would not copy it.', !isCopied);
  return isCopied;
}
