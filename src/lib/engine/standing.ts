import type { Deal, GameRecord, Origin } from './record';
import type { Rules } from './rules';

/** Where a game counts. The device and the server both rank by this. */
export interface Standing {
  /** Higher is better, and ties go to the earlier game. Null if it cannot be compared. */
  key: number | null;
  /** The top five that it enters. */
  topFive: string | null;
  /** The board that it enters on this device, and for everyone unless there is an objection. */
  board: string | null;
  /** The board of this very deal, where only a player's first attempt counts. */
  dealBoard: string | null;
  /** Why it stays off Everyone, as a sentence for the player. */
  objection: string | null;
}

const NOT_FRESH: Record<Origin, string | null> = {
  fresh: null,
  challenge: 'A challenge counts on its own board, by your first try.',
  daily: 'The daily game counts on its own board, by your first try.',
  live: 'Live games stay off the solo boards.',
  imported: 'Imported games are not ranked.',
};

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

function objectionTo(rules: Rules, record: GameRecord, key: number | null): string | null {
  if (record.origin !== 'fresh') return NOT_FRESH[record.origin];
  if (record.ending === 'abandoned') return 'A game that was left is not ranked.';
  if (boardId(rules, record) === null)
    return 'Custom and practice games stay off the Everyone board.';
  if (key === null) return 'Only a game played to its end is ranked.';
  return rules.objection?.(record) ?? null;
}

export function standingOf(rules: Rules, record: GameRecord): Standing {
  const replayable = record.origin !== 'imported' && record.origin !== 'live';
  const solo = replayable && rules.seats(record.settings) === 1;
  const key = solo ? rules.sortKey(record) : null;
  const counts = key !== null && record.origin === 'fresh' && record.ending !== 'abandoned';
  return {
    key,
    topFive: counts ? topFiveId(rules, record) : null,
    board: counts ? boardId(rules, record) : null,
    dealBoard: solo ? dealBoardId(rules, record) : null,
    objection:
      replayable && !solo ? 'Games for two are not ranked.' : objectionTo(rules, record, key),
  };
}

/** For games against the clock, where a pause is free time to think. */
export function objectionToPauses(record: GameRecord): string | null {
  return record.pauses.length > 0 ? 'A paused game stays off the Everyone board.' : null;
}
