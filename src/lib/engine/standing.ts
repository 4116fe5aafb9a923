import { isLate } from './late';
import type { Implausibility } from './plausibility';
import type { Deal, GameRecord } from './record';
import type { Rules } from './rules';
import type { UnrankedReason } from './unranked-reason';

/** Where a game counts. The device and the server both rank by this. */
export interface Standing {
  /** Higher is better, and ties go to the earlier game. Null if it cannot be compared. */
  key: number | null;
  /** The top five that it enters. */
  topFive: string | null;
  /** Its leaderboard on this device, and for everyone unless it has an `unrankedReason`. */
  board: string | null;
  /** The leaderboard of this very deal, where only a player's first attempt counts, unless it is late. */
  dealBoard: string | null;
  /** Why it stays off Everyone. */
  unrankedReason: UnrankedReason | null;
  /** Set for a game that no person made. It stays off every public leaderboard, its deal's too. */
  implausible: Implausibility | null;
}

type Setup = Pick<Deal, 'settings'>;

export function topFiveId(rules: Rules, { settings }: Setup): string {
  return `${rules.id}/${rules.category(settings).setting}`;
}

export function boardId(rules: Rules, { settings }: Setup): string | null {
  const { board } = rules.category(settings);
  return board === null ? null : `${rules.id}/${board}`;
}

export function dealBoardId(rules: Rules, deal: Pick<Deal, 'settings' | 'seed'>): string {
  return `${topFiveId(rules, deal)}@${rules.version}:${deal.seed}`;
}

export function isDealBoard(board: string): boolean {
  return board.includes('@');
}

function unrankedReasonOf(
  rules: Rules,
  record: GameRecord,
  key: number | null,
): UnrankedReason | null {
  if (record.origin !== 'imported' && isLate(record)) return 'late';
  if (record.origin !== 'fresh') return record.origin;
  if (record.ending === 'abandoned') return 'abandoned';
  if (boardId(rules, record) === null) return 'custom';
  if (key === null) return 'incomplete';
  return rules.unrankedReason?.(record) ?? null;
}

export function standingOf(rules: Rules, record: GameRecord): Standing {
  const replayable = record.origin !== 'imported' && record.origin !== 'live';
  const solo = replayable && rules.seats(record.settings) === 1;
  const key = solo ? rules.sortKey(record) : null;
  const counts = key !== null && record.origin === 'fresh' && record.ending !== 'abandoned';
  const implausible = solo ? rules.implausibility(record) : null;
  const reason = replayable && !solo ? 'two-players' : unrankedReasonOf(rules, record, key);
  // A challenge's usual reason would promise a place on its leaderboard.
  const explains = implausible && (reason === null || record.origin !== 'fresh');
  return {
    key,
    topFive: counts ? topFiveId(rules, record) : null,
    board: counts ? boardId(rules, record) : null,
    dealBoard: solo ? dealBoardId(rules, record) : null,
    unrankedReason: explains ? implausible : reason,
    implausible,
  };
}
