/** Why things are not being kept, in words for the user. */
export const storage = $state<{ problem?: string }>({});

export function report(error: unknown): void {
  const full = error instanceof DOMException && error.name === 'QuotaExceededError';
  const newer = error instanceof DOMException && error.name === 'VersionError';
  const cause = full
    ? 'The browser’s storage is full'
    : newer
      ? 'A later version of Tavola has used this browser’s storage'
      : 'The browser refuses to store anything';
  storage.problem = `${cause}, so new work will be lost when this tab closes.`;
}
