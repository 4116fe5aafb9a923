// Fills a server's database with the sqlite3 command, which is far quicker than uploading.
// The games are full-size copies of really played ones. Only their sequence numbers are written
// directly: the product's own triggers derive every board and count, as the players are listed.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import type PocketBase from 'pocketbase';
import { range, stream } from '../../src/lib/engine/random';
import type { GameRecord } from '../../src/lib/engine/record';
import { quizBot } from '../../src/lib/games/shared/rules/quiz-bot';
import { calculete } from '../../src/lib/games/calculete/rules/v1';
import { memoryBot } from '../../src/lib/games/cognizance/rules/bot';
import { cognizance } from '../../src/lib/games/cognizance/rules/v1';
import { raceBot } from '../../src/lib/games/math-race/rules/bot';
import { mathRace } from '../../src/lib/games/math-race/rules/v1';
import { nBackBot } from '../../src/lib/games/smartipants/rules/bot';
import { smartipants } from '../../src/lib/games/smartipants/rules/v1';
import type { GamesTableRow } from '../../src/server/sync/store';
import { playedRecord } from '../../src/testing/records';
import { SAMPLES } from '../../src/testing/samples';
import type { ServerProcess } from '../../src/testing/server-process';
import { rowOf } from '../support/games';

export const GAMES_A_PLAYER = 10;
const MODELS = 1000;
const PLAYERS_AT_ONCE = 1000;

/** Few boards, so that nearly every player is on each. `skill` runs from 0 to 100. */
export const BOARDS: ((seed: string, skill: number) => GameRecord)[] = [
  (seed, skill) =>
    playedRecord(calculete, SAMPLES.calculete.settings[0], seed, [quizBot(4000 - 28 * skill, 90)]),
  (seed, skill) =>
    playedRecord(mathRace, { level: 'easy' }, seed, [raceBot(5000 - 35 * skill, 90)]),
  (seed, skill) => playedRecord(cognizance, { size: 'basic' }, seed, [memoryBot(890 - 5 * skill)]),
  (seed, skill) =>
    playedRecord(smartipants, SAMPLES.smartipants.settings[0], seed, [
      nBackBot(70 + Math.floor(skill / 4)),
    ]),
];

export function playerId(index: number): string {
  return `p${String(index).padStart(14, '0')}`;
}

const QUICKLY = `PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF;
  PRAGMA temp_store = MEMORY; PRAGMA cache_size = -1000000;`;

function sqlite(dataDir: string, input: string): string {
  try {
    const file = join(dataDir, 'pb_data', 'data.db');
    // With this, an SQLite that is older than PocketBase's skips the views that it cannot parse.
    const options = ['-bail', '-cmd', 'PRAGMA writable_schema = ON'];
    return execFileSync('sqlite3', [...options, file], { input, encoding: 'utf8' }).trim();
  } catch (cause) {
    throw new Error('The sqlite3 command, 3.38 or later, could not fill the database.', { cause });
  }
}

let models: GamesTableRow[] | undefined;

function addModels(): string {
  models ??= range(0, MODELS - 1).map((model) => {
    const skill = stream('population', 'skill', model).int(0, 100);
    return rowOf('', BOARDS[model % BOARDS.length](`model${model}`, skill));
  });
  const columns = Object.keys(models[0]).map((column) => `value ->> '${column}' AS ${column}`);
  const json = JSON.stringify(models).replaceAll("'", "''");
  return `CREATE TEMP TABLE models AS SELECT ${columns} FROM json_each('${json}');`;
}

const numbers = (from: number, count: number): string =>
  `WITH RECURSIVE numbers (n) AS
    (SELECT ${from} UNION ALL SELECT n + 1 FROM numbers WHERE n < ${from + count - 1})`;

/** The players take turns, so that nobody's games lie side by side. */
function addPlayers(from: number, count: number): string {
  const ids = `BETWEEN '${playerId(from)}' AND '${playerId(from + count - 1)}'`;
  return `
    INSERT INTO users (id, name, nameKey, avatar, tokenKey) ${numbers(from, count)}
    SELECT printf('p%014d', n), 'Player ' || n, 'player ' || n, 'fox', hex(randomblob(25))
    FROM numbers;

    INSERT INTO games (id, player, seq, gameId, weight, bytes, board, setting, dealBoard, freshSeed,
      sortKey, startedAt, ranked, judged, measures, summary, record)
    ${numbers(0, count * GAMES_A_PLAYER)}, copies AS MATERIALIZED (
      SELECT n, lower(hex(randomblob(8))) AS seed, 1 + abs(random()) % ${MODELS} AS model
      FROM numbers)
    SELECT lower(hex(randomblob(10))), printf('p%014d', ${from} + n % ${count}), 1 + n / ${count},
      seed, weight, bytes, board, setting, dealBoard || seed, freshSeed || seed, sortKey,
      1700000000000 + abs(random()) % 30000000000, ranked, judged, measures, summary, record
    FROM copies CROSS JOIN models ON models.rowid = model;

    INSERT INTO ledgers (id, games, weight)
    SELECT player, COUNT(*), SUM(weight) FROM games WHERE player ${ids} GROUP BY player;
    UPDATE users SET listed = TRUE WHERE id ${ids};`;
}

/** Adds whole thousands of players, with ten games each. */
export async function populate(server: ServerProcess, players: number): Promise<void> {
  const { dataDir } = server;
  await server.kill('SIGTERM');
  // The second has nothing to do here, and needs a newer SQLite than many systems have.
  const triggers = sqlite(
    dataDir,
    "SELECT sql || ';' FROM sqlite_master WHERE name IN ('games_added', 'boards_emptied');",
  );
  const groups = range(0, players / PLAYERS_AT_ONCE - 1);
  const additions = groups.map((group) => addPlayers(group * PLAYERS_AT_ONCE, PLAYERS_AT_ONCE));
  sqlite(
    dataDir,
    `${QUICKLY} ${addModels()}
    BEGIN; DROP TRIGGER games_added; DROP TRIGGER boards_emptied;
    ${additions.join('')} ${triggers} COMMIT;`,
  );
  const games = Number(sqlite(dataDir, 'SELECT COUNT(*) FROM games;'));
  if (games !== players * GAMES_A_PLAYER) throw new Error(`The database holds ${games} games.`);
  await server.restart();
}

/** A token of a player that `populate` added, since they have no password. */
export async function tokenOf(pb: PocketBase, player: string): Promise<string> {
  return (await pb.collection('users').impersonate(player, 180 * 86_400)).authStore.token;
}
