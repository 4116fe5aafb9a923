// How a room with options stands, the same during a race and in its result.
import { range } from '../engine/random';
import type { GameRecord } from '../engine/record';
import type { FactId } from '../games/shared/rules/fact-id';
import { missedFacts } from './learn/misses';

const PODIUM_PLACES = 3;
const MOST_MISSED = 5;

interface Scorer {
  score: number;
  team?: number;
}

export interface TeamScore {
  team: number;
  size: number;
  score: number;
}

export function totalScore(players: Scorer[]): number {
  return players.reduce((sum, { score }) => sum + score, 0);
}

/** The teams that have players. A smaller team's points are scaled to the size of the largest. */
export function teamScores(players: Scorer[], count: number): TeamScore[] {
  const teams = range(0, count - 1).map((team) => players.filter((each) => each.team === team));
  const largest = Math.max(...teams.map(({ length }) => length));
  return teams.flatMap((members, team) => {
    const size = members.length;
    return size ? { team, size, score: Math.round((totalScore(members) * largest) / size) } : [];
  });
}

/** The first three places, the best first, without anyone who is last or has no points. */
export function leadersOf<Player extends Scorer>(players: Player[]): Player[] {
  const lowest = Math.min(...players.map(({ score }) => score));
  return players
    .filter(({ score }) => {
      const ahead = players.filter((other) => other.score > score).length;
      return score > 0 && ahead < PODIUM_PLACES && (score > lowest || ahead === 0);
    })
    .sort((a, b) => b.score - a.score);
}

/** Counts players, so that one who tries again and again does not decide the list. */
export function mostMissed(records: GameRecord[]): { fact: FactId; players: number }[] {
  const counts = new Map<FactId, number>();
  for (const fact of records.flatMap(missedFacts)) counts.set(fact, (counts.get(fact) ?? 0) + 1);
  return [...counts]
    .map(([fact, players]) => ({ fact, players }))
    .sort((a, b) => b.players - a.players)
    .slice(0, MOST_MISSED);
}
