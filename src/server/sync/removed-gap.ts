// An app that knows no marks counts only the games that it holds, and is never sent a removed one.
// Unless the server allows for that, such an app compares all its ids again at every sync.
import { gapBetween, weightOf } from '../../lib/protocol/digest';

/** Enough for any choice among 12 ids, and few enough that a chance match is most unlikely. */
const MOST_STEPS = 10_000;

function someAddUp(weights: number[], count: number, sum: number): boolean {
  let steps = MOST_STEPS;
  function search(from: number, left: number, rest: number): boolean {
    if (left === 0) return rest === 0;
    if (left === 1) {
      steps -= weights.length - from;
      return weights.includes(rest, from);
    }
    for (let next = from; next <= weights.length - left && steps-- > 0; next++) {
      if (search(next + 1, left - 1, rest - weights[next])) return true;
    }
    return false;
  }
  // Each id chosen is one call deeper.
  return count <= 100 && search(0, count, sum);
}

/** Whether the digest `device` is `server` less some of `removed`. A no costs only a comparison. */
export function lacksOnlyRemoved(server: string, device: string, removed: string[]): boolean {
  const { count, sum } = gapBetween(server, device);
  if (!(count > 0 && count <= removed.length)) return false;
  const weights = removed.map(weightOf);
  const total = weights.reduce((soFar, weight) => soFar + weight, 0);
  // Those that it lacks, or those that it has, whichever are fewer.
  return count <= weights.length / 2
    ? someAddUp(weights, count, sum)
    : someAddUp(weights, weights.length - count, total - sum);
}
