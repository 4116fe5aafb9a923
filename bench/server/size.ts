// Two servers run side by side, one with ten times the other's games and players.
// For a quick look: PLAYERS=10000 RUNS=1 npm run bench:server -- size
import assert from 'node:assert/strict';
import {
  LEADERBOARD_LENGTH,
  readLeaderboard,
  readDistribution,
} from '../../src/lib/protocol/leaderboards';
import { pull, push } from '../../src/lib/protocol/sync';
import { superuserOf } from '../../src/testing/server-env';
import type { ServerProcess } from '../../src/testing/server-process';
import { median, medians, printRatio, rounded, timed } from '../support/figures';
import { rowOf, withServer } from '../support/games';
import { BOARDS, GAMES_A_PLAYER, playerId, populate, tokenOf } from './population';

/** A multiple of 10,000. */
const MOST_PLAYERS = Number(process.env.PLAYERS ?? 100_000);
const PLAYERS = { small: MOST_PLAYERS / 10, large: MOST_PLAYERS };
/** In one run, each by another player. A run's figure is the mean of the four boards' medians. */
const CALLS_A_BOARD = 10;
/** A prime, so that no player is asked twice. */
const STRIDE = 7919;

interface Caller {
  server: ServerProcess;
  token: string;
  /** An index of `BOARDS`. */
  board: number;
}

const ROWS = BOARDS.map((play) => rowOf('', play('sample', 50)));
let uploads = 0;

const gamesOf = (players: number): string => rounded(players * GAMES_A_PLAYER);

/** Each gives the time of one call, and checks its answer. */
const CALLS: Record<string, (caller: Caller) => Promise<number>> = {
  'the top of a board': ({ server, board }) =>
    timed(async () => {
      const { rows } = await server.call(readLeaderboard, { id: ROWS[board].board });
      assert.equal(rows.length, LEADERBOARD_LENGTH);
    }),

  "a player's rank": ({ server, token, board }) =>
    timed(async () => {
      const { own, players } = await server.call(readLeaderboard, { id: ROWS[board].board }, token);
      assert(own && own.rank <= players);
    }),

  'the distribution': ({ server, board }) =>
    timed(async () => {
      const { players } = await server.call(readDistribution, { setting: ROWS[board].setting });
      assert(players > PLAYERS.small / 2);
    }),

  'an upload': ({ server, token, board }) => {
    const game = BOARDS[board](`upload${uploads++}`, 50);
    return timed(async () => {
      assert.deepEqual((await server.call(push, { games: [game] }, token)).stored, [game.id]);
    });
  },

  'a pull': ({ server, token }) =>
    timed(async () => assert((await server.call(pull, { cursor: 0 }, token)).games.length >= 10)),
};

/** Gives one run of `call`, by players from all over the database who are on that board. */
async function runner(
  server: ServerProcess,
  players: number,
): Promise<(call: (typeof CALLS)[string]) => Promise<number>> {
  const pb = await superuserOf(server.dataDir);
  let turn = 0;

  async function nextCaller(board: number): Promise<Caller> {
    const player = playerId((++turn * STRIDE) % players);
    const filter = `player = '${player}' && board = '${ROWS[board].board}'`;
    const isOnBoard = (await pb.collection('bests').getFullList({ filter })).length > 0;
    return isOnBoard ? { server, token: await tokenOf(pb, player), board } : nextCaller(board);
  }

  return async (call) => {
    let total = 0;
    for (const board of BOARDS.keys()) {
      const times: number[] = [];
      while (times.length < CALLS_A_BOARD) times.push(await call(await nextCaller(board)));
      total += median(times);
    }
    return total / BOARDS.length;
  };
}

export function measureSize(): Promise<void> {
  return withServer((small) =>
    withServer(async (large) => {
      await populate(small, PLAYERS.small);
      await populate(large, PLAYERS.large);
      const onSmall = await runner(small, PLAYERS.small);
      const onLarge = await runner(large, PLAYERS.large);
      for (const [what, call] of Object.entries(CALLS)) {
        const times = await medians({ baseline: () => onSmall(call), value: () => onLarge(call) });
        printRatio(
          `${what}, with ${gamesOf(PLAYERS.large)} games against ${gamesOf(PLAYERS.small)}`,
          { ...times, most: 2 },
        );
      }
    }),
  );
}
