import assert from 'node:assert/strict';
import { check } from '../../src/server/sync/check';
import { superuserOf } from '../../src/testing/server-env';
import { medians, printRatio, timed } from '../support/figures';
import { minuteGames, rowOf, withServer } from '../support/games';

const GAMES = 200;

/** The baseline is the cheapest single write: the same row, in a table with no index or trigger. */
export function measureReplay(): Promise<void> {
  return withServer(async (server) => {
    const pb = await superuserOf(server.dataDir);
    const { fields } = await pb.collections.getOne('games');
    await pb.collections.create({ name: 'plain', fields });
    const games = minuteGames(GAMES);
    const texts = games.map((game) => JSON.stringify(game));
    const rows = games.map((game) => rowOf('player', game));

    const replayAll = (): void => texts.forEach((text) => assert('record' in check(text)));
    async function writeAll(): Promise<void> {
      for (const row of rows) await pb.collection('plain').create(row, { fields: 'id' });
    }
    const times = await medians({
      value: async () => (await timed(replayAll)) / GAMES,
      baseline: async () => (await timed(writeAll)) / GAMES,
    });
    printRatio('replaying a 60 s game, against writing one row', { ...times, most: 1 });
  });
}
