import type { GameRecord, Ms } from '../engine/record';
import { factOfRound } from './round-fact';

const ATTEMPTS_REMEMBERED = 8;

export type Attempt = [when: number, right: boolean, took: Ms];

export interface FactRecord {
  tries: number;
  right: number;
  /** The latest attempts, oldest first. They say how well the fact is known today. */
  recent: Attempt[];
}

/** By fact: `7×8` or `4+9`, the smaller number first. */
export type FactMap = Partial<Record<string, FactRecord>>;

/** Adds a game to the map in place. Games may come in any order. */
export function addToFacts(facts: FactMap, { ending, startedAt, result }: GameRecord): void {
  if (ending === 'abandoned') return;
  for (const round of result.rounds) {
    const fact = factOfRound(round);
    if (!fact) continue;
    const { at, right, took } = round;
    const record = (facts[fact] ??= { tries: 0, right: 0, recent: [] });
    const attempts: Attempt[] = [...record.recent, [startedAt + at, right, took]];
    record.tries += 1;
    record.right += Number(right);
    record.recent = attempts.sort(([a], [b]) => a - b).slice(-ATTEMPTS_REMEMBERED);
  }
}
