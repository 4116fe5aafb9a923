/** The chance that a player who forgets nothing clears `pairs` pairs with at most `misses` misses. */
export function chanceOfClearing(pairs: number, misses: number): number {
  const known = new Map<string, number>();

  /** Of `unseen` pairs neither card has been turned yet, and of `halves` one. */
  function chance(unseen: number, halves: number, spare: number): number {
    if (spare < 0 || unseen < 0 || halves < 0) return 0;
    if (spare >= unseen) return 1;
    const key = `${unseen} ${halves} ${spare}`;
    const found = known.get(key) ?? afterNextTry(unseen, halves, spare);
    known.set(key, found);
    return found;
  }

  function afterNextTry(unseen: number, halves: number, spare: number): number {
    const cards = 2 * unseen + halves;
    // After a new picture, the second card is its twin, the twin of a seen one, or new too.
    const secondCards =
      chance(unseen - 1, halves, spare) +
      halves * chance(unseen - 1, halves, spare - 1) +
      2 * (unseen - 1) * chance(unseen - 2, halves + 2, spare - 1);
    const firstCards =
      halves * chance(unseen, halves - 1, spare) + (2 * unseen * secondCards) / (cards - 1);
    return firstCards / cards;
  }

  return chance(pairs, 0, misses);
}
