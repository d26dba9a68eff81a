/** The local day, year first. A library is sorted by it, so it avoids the slow locale functions. */
export function dayOf(milliseconds: number): string {
  const offset = 60_000 * new Date(milliseconds).getTimezoneOffset();
  return new Date(milliseconds - offset).toISOString().slice(0, 10);
}

export const today = (): string => dayOf(Date.now());

export function duration(seconds: number): string {
  if (seconds < 60) return `${Math.max(1, Math.round(seconds))} s`;
  const minutes = Math.round(seconds / 60);
  return minutes < 60 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}
