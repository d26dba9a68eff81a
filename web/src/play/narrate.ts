/** Tells screen readers of every move, and says doubles and results aloud. */
import { settings } from '../settings.svelte';
import { announce } from '../ui/toasts.svelte';
import type { Match } from './match.svelte';
import { nameAt, offerText, resultReason, resultText } from './wording';

/** A remote voice would send the text away. Some browsers cannot speak at all. */
export const localVoice = (): SpeechSynthesisVoice | undefined =>
  window.speechSynthesis?.getVoices().find(({ localService, lang }) => localService && lang.startsWith('en'));

// The list of voices is empty until it has first been asked for.
if (settings.speak) localVoice();

function speak(text: string): void {
  const voice = settings.speak && localVoice();
  if (voice) speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), { voice }));
}

/** Of the deed that has just been done. */
export function narrate(match: Match): void {
  const [event, { offer, result, cube }] = [match.events.at(-1), match.view.game];
  if (event?.place !== match.place) return;
  const written = event.text
    .replace(/^(\d)(\d):/, '$1-$2,')
    .replaceAll('/', ' to ')
    .replaceAll('*', ' hitting');
  const text = `${nameAt(match, event.seat)}: ${written}`;
  announce(text);
  if (result) {
    announce(`${resultText(match, result)}. ${resultReason(result, cube.value)}`);
    speak(resultText(match, result));
  } else if (offer) speak(offerText(match, offer));
  else if (!/^\d/.test(event.text)) speak(text);
}
