import { afterAll, afterEach, beforeAll, expect, test, vi } from 'vitest';
import { range } from '../../lib/engine/random';
import { readLeaderboard } from '../../lib/protocol/leaderboards';
import { addPlayer, runSql } from '../../testing/players';
import { calculeteRecord } from '../../testing/records';
import { startTestServer, type TestServer } from '../../testing/server';
import { rowFor, storeRows } from '../sync/store';
import { readBoard } from './read-board';

const BOARD = 'any';
const PLAYERS = 160;
let server: TestServer;
/** By rank. */
const players: { id: string; token: string }[] = [];

beforeAll(async () => {
  server = await startTestServer();
  while (players.length < PLAYERS) players.push(await addPlayer(server));
  const template = rowFor('', calculeteRecord('template'), server.services.policy.last);
  const rows = players.map(({ id }, place) => ({
    ...template,
    ...{ player: id, sortKey: PLAYERS - place, board: BOARD, dealBoard: '', freshSeed: '' },
  }));
  await storeRows(server.services.database, rows);
});
afterEach(() => void vi.restoreAllMocks());
afterAll(() => server.stop());

const rankFor = async (token: string) =>
  (await server.call(readLeaderboard, { id: BOARD }, token)).own?.rank;

/** Gives the collections that PocketBase was asked for while `work` ran. */
async function askedDuring(work: () => Promise<unknown>): Promise<string[]> {
  const sent = vi.spyOn(globalThis, 'fetch').mockClear();
  await work();
  const urls = sent.mock.calls.map(([url]) => String(url));
  return urls.flatMap((url) => /collections\/(accounts|\w+_rows)/.exec(url)?.[1] ?? []);
}

test('a crowd that reads at once gets each its own rank, and later needs no token checked', async () => {
  const readAll = async () =>
    expect(await Promise.all(players.map(({ token }) => rankFor(token)))).toEqual(
      range(1, PLAYERS),
    );
  expect(await askedDuring(readAll)).toContain('accounts');
  expect(await askedDuring(readAll)).not.toContain('accounts');
});

test('the ranks of 110 readers below the top take two requests', async () => {
  const readers = players.map(({ id }) => id);
  const asked = await askedDuring(async () => {
    const board = await server.pocketbase((pb) => readBoard(pb, BOARD, readers));
    expect(board.players).toBe(PLAYERS);
    expect(readers.map((id) => board.entries.get(id)?.row.rank)).toEqual(range(1, PLAYERS));
  });
  expect(asked).toEqual(['board_rows', 'ranked_rows', 'ranked_rows']);
});

test.each([3, 120])('a login that has ended reads as a guest at once, at rank %i', async (rank) => {
  const { id, token } = players[rank - 1];
  expect(await rankFor(token)).toBe(rank);
  await runSql(server, `INSERT INTO credential_changes (player, logOut) VALUES ('${id}', TRUE)`);
  expect([await rankFor(token), await rankFor(token)]).toEqual([undefined, undefined]);
});

test('a token that was good reads as a guest with another signature, or once it has expired', async () => {
  const { token } = players[99];
  expect(await rankFor(token)).toBe(100);
  expect(await rankFor(token.replace(/[\w-]+$/, 'unsigned'))).toBeUndefined();
  vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 3_601_000);
  expect(await rankFor(token)).toBeUndefined();
});

test('a reader’s share of the server is not charged for the wait for others’ reads', async () => {
  const { database, admission } = server.services;
  const charged = vi.spyOn(admission.timeShares, 'charge');
  const [use, now] = [database.use.bind(database), performance.now.bind(performance)];
  let skipped = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => now() + skipped);
  const HOUR = 3_600_000;
  vi.spyOn(database, 'use').mockImplementation((work) =>
    use(work).finally(() => (skipped += HOUR)),
  );
  await Promise.all(range(1, 100).map(() => server.call(readLeaderboard, { id: BOARD })));
  const total = charged.mock.calls.reduce((sum, [, , worked]) => sum + worked, 0);
  expect(Math.round(total / HOUR)).toBe(skipped / HOUR);
});
