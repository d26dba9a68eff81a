/** The 21 rolls, the higher die first. */
export const ROLLS = [1, 2, 3, 4, 5, 6].flatMap((high) =>
  Array.from({ length: high }, (_, index): [number, number] => [high, index + 1]),
);
