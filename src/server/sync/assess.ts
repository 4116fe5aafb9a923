import { isLate } from '../../lib/engine/late';
import type { Implausibility } from '../../lib/engine/plausibility';
import type { Deal, GameRecord } from '../../lib/engine/record';
import type { RivalRecord } from '../../lib/engine/rival-record';
import type { Rules } from '../../lib/engine/rules';
import { standingOf } from '../../lib/engine/standing';
import { rulesFor } from '../../lib/games/rules';
import type { LeaderboardRow } from '../../lib/protocol/leaderboards';

const DAILY_SEED = /^daily-(.*)/;
/** A date begins first in the Line Islands, at UTC+14. */
const EARLIEST_OFFSET_MS = 14 * 3_600_000;

/** All that is public of a game. It has no date. */
export type PublicSummary = Pick<LeaderboardRow, 'score' | 'stats' | 'deal'>;

/** Why a stored game is on no public leaderboard, whatever its score. */
type Unranked = Implausibility | 'not-begun' | 'late';

/** What follows from a record, in a form that is cheap to hand from one thread to another. */
export interface Assessment {
  id: string;
  startedAt: number;
  /** A rival record has none. */
  summary: PublicSummary | null;
  key: number | null;
  unranked: Unranked | null;
  /** These four are empty where the game does not count. */
  board: string;
  setting: string;
  dealBoard: string;
  freshSeed: string;
  measures: Record<string, number>;
  json: string;
}

export function rulesOf(deal: Deal): Rules {
  const rules = rulesFor(deal);
  if (!rules) throw new Error(`There are no rules for ${deal.game} ${deal.version}.`);
  return rules;
}

/** Whether `seed` is that of a daily game whose date has not begun anywhere on Earth. */
export function isEarly(seed: string, now: number): boolean {
  const date = DAILY_SEED.exec(seed)?.[1] ?? '';
  return Date.parse(`${date}T00:00Z`) > now + EARLIEST_OFFSET_MS;
}

/** `record` must have passed `verify`, or come from a room. */
export function assess(record: GameRecord): Assessment {
  const { id, game, version, settings, seed, startedAt, result } = record;
  const rules = rulesOf(record);
  const { key, board, topFive, dealBoard, unrankedReason, implausible } = standingOf(rules, record);
  const isFresh = record.origin === 'fresh' && !DAILY_SEED.test(seed);
  const isGeneral = isFresh && unrankedReason === null;
  const isTooLate = dealBoard !== null && isLate(record);
  const isTooEarly = dealBoard !== null && isEarly(seed, Date.now());
  return {
    id,
    startedAt,
    summary: { score: result.score, stats: result.stats, deal: { game, version, settings, seed } },
    key,
    unranked: isTooEarly ? 'not-begun' : isTooLate ? 'late' : implausible,
    board: (isGeneral && board) || '',
    setting: (isGeneral && topFive) || '',
    // A late game spends no try: one from the day itself may still wait on a device that is offline.
    dealBoard: (!isTooLate && dealBoard) || '',
    freshSeed: isFresh ? `${game}/${seed}` : '',
    measures: isGeneral ? (rules.measures?.(result) ?? { score: result.score }) : {},
    json: JSON.stringify(record),
  };
}

/** It is kept for the player's other devices, and counts nowhere. */
export function assessRivalRecord(record: RivalRecord): Assessment {
  return {
    ...{ id: record.id, startedAt: record.at, json: JSON.stringify(record) },
    ...{ summary: null, key: null, unranked: null, measures: {} },
    ...{ board: '', setting: '', dealBoard: '', freshSeed: '' },
  };
}
