export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const points = (count: number): string => `${count} ${count === 1 ? 'point' : 'points'}`;

export function signed(value: number, decimals = 3): string {
  const size = Math.abs(value).toFixed(decimals);
  return `${value < 0 && Number(size) > 0 ? '−' : '+'}${size}`;
}

export const percent = (chance: number, decimals = 1): string => `${(100 * chance).toFixed(decimals)}%`;
