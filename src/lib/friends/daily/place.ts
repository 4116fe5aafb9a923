import type { GameRecord } from '../../engine/record';
import type { Rules } from '../../engine/rules';
import { plural, t } from '../../locales/text';
import type { Leaderboard } from '../../protocol/leaderboards';

/**
 * Where a finished game stands on its day's leaderboard. One that is not on it, such as a guest's,
 * is compared here with the top rows, so that its score never leaves the device.
 */
export function describePlace(rules: Rules, record: GameRecord, board: Leaderboard): string {
  const { own, rows, players } = board;
  if (players === 0) return t('Nobody is on this day’s board yet.');
  if (own) {
    return plural(
      players,
      'You are number {rank} of {count} player.',
      'You are number {rank} of {count} players.',
      { rank: own.rank },
    );
  }

  const keyOf = ({ score, stats }: GameRecord['result'] | Leaderboard['rows'][number]): number =>
    rules.sortKey({ ...record, result: { ...record.result, score, stats } }) ?? -Infinity;
  // A tie goes to the game that is already there.
  const ahead = rows.filter((row) => keyOf(row) >= keyOf(record.result)).length;
  if (ahead === rows.length && players > ahead) {
    return plural(
      players,
      'This score is outside the top {top} of {count} player.',
      'This score is outside the top {top} of {count} players.',
      { top: ahead },
    );
  }
  return plural(
    players + 1,
    'You would be number {rank} of {count} player.',
    'You would be number {rank} of {count} players.',
    { rank: ahead + 1 },
  );
}
