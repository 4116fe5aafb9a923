import 'fake-indexeddb/auto';
import { isDeepStrictEqual } from 'node:util';
import type { GameRecord } from '../../lib/engine/record';
import { readLeaderboard } from '../../lib/protocol/leaderboards';
import type { DeviceDatabase } from '../../lib/storage/database';
import { deviceBoard } from '../../lib/storage/rankings';
import { superuserOf } from '../server-env';
import type { ServerProcess } from '../server-process';
import { impliedBoards, type FirstTry, type Played } from './history';
import { PUPILS } from './players';

/** What one device, or the server, has at the end. */
export interface Audit {
  place: string;
  held: number;
  lost: number;
  doubled: number;
  /** Under a player who did not play it, or not as it was played. */
  misplaced: number;
  /** Still there, or back again, after it was deleted or moved away. */
  resurrected: number;
  /** Games and marks that are still to be sent. */
  unsent: number;
  boards: number;
  wrongBoards: number;
}

interface Held {
  player: string | null | undefined;
  record: GameRecord;
}

type BoardLine = [player: string | null, seed: string, score: number];

async function audit(
  played: Played[],
  held: Held[],
  read: (board: string) => Promise<BoardLine[]>,
  { firstTry, unlisted = [] }: { firstTry?: FirstTry; unlisted?: string[] } = {},
): Promise<Omit<Audit, 'place' | 'unsent'>> {
  const keyOf = ({ player, record }: Held): string => `${player}/${record.id}`;
  const kept = played.filter(({ player }) => player !== null);
  const originals = new Map(kept.map((game) => [keyOf(game), game.record]));
  const genuine = held.filter((game) => isDeepStrictEqual(game.record, originals.get(keyOf(game))));
  const distinct = new Set(genuine.map(keyOf)).size;
  const removed = new Set(
    played.flatMap(({ player, triedBy, record }) =>
      [...triedBy].flatMap((earlier) =>
        earlier === player ? [] : keyOf({ player: earlier, record }),
      ),
    ),
  );
  const resurrected = held.filter((game) => removed.has(keyOf(game))).length;

  const boards = impliedBoards(played, firstTry);
  let wrongBoards = 0;
  for (const [board, games] of boards) {
    const implied = games
      .filter(({ player }) => !unlisted.includes(player ?? ''))
      .map(({ player, record }) => [player, record.seed, record.result.score]);
    if (!isDeepStrictEqual(await read(board), implied)) wrongBoards += 1;
  }
  return {
    held: held.length,
    lost: kept.length - distinct,
    doubled: genuine.length - distinct,
    misplaced: held.length - genuine.length - resurrected,
    resurrected,
    boards: boards.size,
    wrongBoards,
  };
}

export async function auditDevice(
  place: string,
  db: DeviceDatabase,
  played: Played[],
): Promise<Audit> {
  const names = new Map((await db.profiles.toArray()).map(({ id, name }) => [id, name]));
  const listed = new Set((await db.games.toArray()).map((row) => `${row.profileId}/${row.id}`));
  const held = (await db.records.toArray())
    .filter(({ profileId, id }) => listed.has(`${profileId}/${id}`))
    .map(({ profileId, record }) => ({ player: names.get(profileId), record }));
  const findings = await audit(played, held, async (board) =>
    (await deviceBoard(db, board)).map(({ profile, game }) => [
      profile.name,
      game.seed,
      game.score,
    ]),
  );
  const unsentMarks = await db.marks.filter(({ unsent }) => unsent === 1).count();
  return { place, ...findings, unsent: (await db.outbox.count()) + unsentMarks };
}

interface ServerRow {
  player: string;
  gameId: string;
  seq: number;
  removed: boolean;
  backdated: boolean;
  record: GameRecord;
}

/**
 * The server passes over an earlier try that arrives after one that was no better, unless that one
 * was moved in and could still be moved back. Only the server knows which held at that moment, so
 * its flag is believed where the games and their order of arrival give grounds for it.
 */
function byArrival(rows: Map<string, ServerRow>): FirstTry {
  return (player, tries) => {
    const rowOf = ({ record }: Played): ServerRow | undefined => rows.get(`${player}/${record.id}`);
    const seqOf = (game: Played): number => rowOf(game)?.seq ?? 0;
    const isPassedOver = (game: Played, index: number, all: Played[]): boolean =>
      rowOf(game)?.backdated === true &&
      all
        .slice(index + 1)
        .some(
          (later) =>
            seqOf(later) < seqOf(game) && game.kind.compare(game.record, later.record) <= 0,
        );
    const byDate = tries.toSorted((a, b) => a.record.startedAt - b.record.startedAt);
    return byDate[byDate.findIndex((...game) => !isPassedOver(...game))];
  };
}

/** Reads the games straight from PocketBase, and the boards as a player would. */
export async function auditServer(server: ServerProcess, played: Played[]): Promise<Audit> {
  const pb = await superuserOf(server.dataDir);
  const users = await pb
    .collection<{ id: string; name: string; pupilName: string }>('accounts')
    .getFullList();
  const names = new Map(users.map(({ id, name, pupilName }) => [id, pupilName || name]));
  const rows = await pb
    .collection<ServerRow>('games')
    .getFullList({ fields: 'player,gameId,seq,removed,backdated,record', sort: 'id' });
  const held = rows
    .filter(({ removed }) => !removed)
    .map(({ player, record }) => ({ player: names.get(player), record }));
  const arrivals = new Map(rows.map((row) => [`${names.get(row.player)}/${row.gameId}`, row]));
  const read = async (id: string): Promise<BoardLine[]> =>
    (await server.call(readLeaderboard, { id })).rows.map((row) => [
      row.name,
      row.deal.seed,
      row.score,
    ]);
  const ranking = { firstTry: byArrival(arrivals), unlisted: PUPILS };
  return { place: 'server', ...(await audit(played, held, read, ranking)), unsent: 0 };
}

export function isClean(findings: Audit): boolean {
  const { lost, doubled, misplaced, resurrected, unsent, wrongBoards } = findings;
  return lost + doubled + misplaced + resurrected + unsent + wrongBoards === 0;
}
