import { range } from '../../src/lib/engine/random';
import { superuserOf } from '../../src/testing/server-env';
import { medians, printNote, rounded, timed } from '../support/figures';
import { inBatches, minuteGames, rowOf, storeStraight, withServer } from '../support/games';
import { playerId, populate, tokenOf } from './population';
import { uploadAll, uploadsOf } from './uploads';

const AT_ONCE = 16;
const SINGLES = 400;
const BATCHED = 1000;
const BATCH = 40;

/** More servers can replay more, but all of them write through one PocketBase. */
export function measureCapacity(): Promise<void> {
  return withServer(async (server) => {
    await populate(server, 1000);
    const pb = await superuserOf(server.dataDir);
    const players = range(0, AT_ONCE - 1).map(playerId);
    const tokens = await Promise.all(players.map((player) => tokenOf(pb, player)));
    let runs = 0;

    async function throughServer(): Promise<number> {
      const uploads = uploadsOf(minuteGames(SINGLES, `run${runs++}x`), 1);
      return (1000 * SINGLES) / (await timed(() => uploadAll(server.url, uploads, tokens)));
    }

    async function straightIn(count: number, size: number): Promise<number> {
      const games = minuteGames(count, `run${runs++}x`);
      const rows = games.map((game, index) => rowOf(players[index % AT_ONCE], game));
      const batches = inBatches(rows, size);
      return (1000 * count) / (await timed(() => storeStraight(pb, batches, AT_ONCE)));
    }

    const { whole, singly, batched } = await medians({
      whole: throughServer,
      singly: () => straightIn(SINGLES, 1),
      batched: () => straightIn(BATCHED, BATCH),
    });
    printNote(`one server and PocketBase take ${rounded(whole)} one-game uploads a second`);
    printNote(
      `PocketBase alone writes ${rounded(singly)} one-game uploads a second, ` +
        `or ${rounded(batched)} games a second from backlogs`,
    );
  });
}
