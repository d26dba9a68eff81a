/** Gives checkers identities that last from one position to the next, so that moves animate. */

/** For each place, the ids of its checkers from the bottom up. */
export type Stacks = number[][];

export function restack(before: Stacks, counts: number[]): Stacks {
  const lifted = before.flatMap((stack, place) => stack.slice(counts[place]));
  let unused = before.flat().length;
  return counts.map((count, place) => {
    const stack = before[place]?.slice(0, count) ?? [];
    while (stack.length < count) stack.push(lifted.shift() ?? unused++);
    return stack;
  });
}
