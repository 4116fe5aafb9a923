import type { GameRecord } from '../../engine/record';
import { toCsv, type Cell } from '../../ui/csv';
import { startingWith, type DeviceDatabase } from '../database';
import type { Profile } from '../profiles/profile';
import { rivalRecords } from '../rivals';
import { unfinishedGames } from '../unfinished';
import { exportParts } from './format';

const GAMES_AT_ONCE = 500;

/** Oldest first. Each part is a blob at once, which a browser may keep on disk. */
async function writeGames(
  db: DeviceDatabase,
  profileId: string,
  write: (games: GameRecord[], isFirst: boolean) => string,
): Promise<Blob[]> {
  const keys = await db.games
    .where('[profileId+startedAt]')
    .between(...startingWith(profileId))
    .primaryKeys();
  const parts: Blob[] = [];
  for (let start = 0; start < keys.length; start += GAMES_AT_ONCE) {
    const rows = await db.records.bulkGet(keys.slice(start, start + GAMES_AT_ONCE));
    const games = rows.flatMap((row) => row?.record ?? []);
    parts.push(new Blob([write(games, start === 0)]));
  }
  return parts;
}

/** All that a profile has but its login, with one game a line. */
export async function exportEverything(db: DeviceDatabase, profile: Profile): Promise<Blob> {
  const { id, name, avatar, preferences, accountId } = profile;
  const about = {
    profile: { name, avatar, preferences, accountId },
    unfinished: await unfinishedGames(db, id),
    rivalries: await rivalRecords(db, id),
  };
  const games = await writeGames(db, id, (some, isFirst) => {
    const lines = some.map((game) => `\n${JSON.stringify(game)}`).join(',');
    return isFirst ? lines : `,${lines}`;
  });
  return new Blob(exportParts(about, games));
}

async function exportTable(
  db: DeviceDatabase,
  profileId: string,
  columns: string[],
  rowsOf: (game: GameRecord) => Cell[][],
): Promise<Blob> {
  const parts = await writeGames(db, profileId, (games) => {
    const rows = games.flatMap(rowsOf);
    // Only the file's start has a byte-order mark.
    return rows.length > 0 ? toCsv(rows).slice(1) : '';
  });
  return new Blob([toCsv([columns]), ...parts]);
}

/** As the clock on the wall read, in a form that spreadsheets take for a date. */
function localTime({ startedAt, utcOffset }: GameRecord): string {
  return new Date(startedAt + utcOffset * 60_000).toISOString().slice(0, 19).replace('T', ' ');
}

function listed(fields: object): string {
  return Object.entries(fields)
    .map(([name, value]) => `${name}: ${[value].flat().join(' ')}`)
    .join(', ');
}

export function exportGames(db: DeviceDatabase, { id }: Profile): Promise<Blob> {
  const columns =
    'game_id game local_time utc_offset_minutes settings origin ending duration_ms score rounds rounds_right stats';
  return exportTable(db, id, columns.split(' '), (game) => {
    const { score, rounds, stats } = game.result;
    return [
      [
        ...[game.id, game.game, localTime(game), game.utcOffset, listed(game.settings)],
        ...[game.origin, game.ending, game.duration, score],
        ...[rounds.length, rounds.filter(({ right }) => right).length, listed(stats)],
      ],
    ];
  });
}

export function exportRounds(db: DeviceDatabase, { id }: Profile): Promise<Blob> {
  const columns = 'game_id game local_time round at_ms took_ms subject fact expected given right';
  return exportTable(db, id, columns.split(' '), (game) => {
    const about = [game.id, game.game, localTime(game)];
    return game.result.rounds.map(({ at, took, subject, fact, expected, given, right }, index) => [
      ...[...about, index + 1, at, took],
      ...[subject, fact ?? null, expected, given, right],
    ]);
  });
}
