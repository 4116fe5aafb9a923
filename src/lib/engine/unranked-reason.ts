import type { Implausibility } from './plausibility';
import type { GameRecord, Origin } from './record';

/** Why a game stays off the Everyone leaderboard. Devices store these codes, so none is renamed. */
export type UnrankedReason =
  | Exclude<Origin, 'fresh'>
  | Implausibility
  /** A daily game that was begun after its day. It stays off that day's leaderboard too. */
  | 'late'
  | 'two-players'
  | 'abandoned'
  | 'custom'
  | 'incomplete'
  | 'paused'
  | 'no-answers'
  | 'mostly-wrong'
  /** This side lacks the version of the rules that the game names. */
  | 'newer';

/** For games against the clock, where a pause is free time to think. */
export function unrankedIfPaused(record: GameRecord): UnrankedReason | null {
  return record.pauses.length > 0 ? 'paused' : null;
}
