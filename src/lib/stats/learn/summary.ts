// A learner that can be brought up to date without reading every game again.
import { byTime, type Evidence } from './evidence';
import { addEvidence, newLearner, type Learner } from './learner';

/** A game that arrives late, as from another device, usually belongs among this many. */
const RECENT_GAMES = 200;

export interface Summary {
  /** The learner before the recent games, and the last game that it holds. */
  settled: Learner;
  last: Pick<Evidence, 'at' | 'id'> | null;
  recent: Evidence[];
}

export function newSummary(): Summary {
  return { settled: newLearner(), last: null, recent: [] };
}

/** False if a game belongs before the recent ones. The summary must then be made anew. */
export function canExtend(
  { last }: Pick<Summary, 'last'>,
  games: Pick<Evidence, 'at' | 'id'>[],
): boolean {
  return last === null || games.every((game) => byTime(last, game) < 0);
}

/** Adds games in place, and gives the learner after all of them. */
export function extend(summary: Summary, games: Evidence[]): Learner {
  summary.recent = [...summary.recent, ...games].sort(byTime);
  for (const game of summary.recent.splice(0, summary.recent.length - RECENT_GAMES)) {
    addEvidence(summary.settled, game);
    summary.last = { at: game.at, id: game.id };
  }
  const learner = structuredClone(summary.settled);
  for (const game of summary.recent) addEvidence(learner, game);
  return learner;
}
