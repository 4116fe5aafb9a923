import type { Ms, Round } from './record';

/** Why no person can have played a game. */
export type Implausibility = 'quick-median' | 'too-fast' | 'too-lucky';

/** Nobody sees something and reacts to it sooner. */
const REACTION: Ms = 100;
/** A stray tap can be right by chance, so a few prove nothing. */
const FREE_ROUNDS = 3;

/** Whether some `length` rounds in a row, or all if there are fewer, average under `floor`. */
export function hasRunUnder(rounds: Round[], length: number, floor: Ms): boolean {
  const run = Math.min(length, rounds.length);
  let total = 0;
  return rounds.some(({ took }, index) => {
    total += took - (rounds[index - run]?.took ?? 0);
    return index >= run - 1 && total < run * floor;
  });
}

/** For games in which each of `hits` answers something that has only just appeared. */
export function outrunsReaction(hits: Round[], floor: Ms): boolean {
  if (hits.length <= FREE_ROUNDS) return false;
  const instant = hits.filter(({ took }) => took < REACTION).length;
  return instant > Math.max(FREE_ROUNDS, hits.length / 5) || hasRunUnder(hits, 10, floor);
}
