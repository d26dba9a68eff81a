/** The local day, year first. */
export const dayOf = (milliseconds: number): string => new Date(milliseconds).toLocaleDateString('sv');

export const today = (): string => dayOf(Date.now());

export function duration(seconds: number): string {
  if (seconds < 60) return `${Math.max(1, Math.round(seconds))} s`;
  const minutes = Math.round(seconds / 60);
  return minutes < 60 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}
