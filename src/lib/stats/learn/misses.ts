import type { GameRecord, Round } from '../../engine/record';
import { factId, isTeachable, type FactId } from '../../games/shared/rules/fact-id';
import { problemBehind } from '../round-fact';

const MOST_TO_FIX = 10;

/** The fact that a round asked, on the path or off it. One with a negative number has none. */
export function factAsked(round: Round): FactId | undefined {
  const problem = problemBehind(round);
  const fact = problem && factId(problem);
  return fact && isTeachable(fact) ? fact : undefined;
}

/** The facts that a game's rounds got wrong, each once, in the order of their first miss. */
export function missedFacts({ result }: Pick<GameRecord, 'result'>): FactId[] {
  const missed = result.rounds.flatMap((round) => (round.right ? [] : (factAsked(round) ?? [])));
  return [...new Set(missed)];
}

/** What "Fix these" teaches: a game's first misses, each once. */
export function missesOf(record: Pick<GameRecord, 'result'>): FactId[] {
  return missedFacts(record).slice(0, MOST_TO_FIX);
}
