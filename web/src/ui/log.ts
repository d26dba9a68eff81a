/** What has happened since the page was opened, for a bug report. It never leaves the browser by itself. */

const LONGEST = 2000;
const lines: string[] = [];

export function log(text: string): void {
  if (lines.push(`${new Date().toISOString()} ${text}`) > LONGEST) lines.shift();
}

export const logged = (): string => lines.join('\n');
