// Each run has a new server and a new Chromium profile.
// `npm run bench:sync -- upload` takes the first figure alone, in a quarter of the time.
// For a quick look: GAMES=200 RUNS=1 npm run bench:sync
import assert from 'node:assert/strict';
import type { Request } from '@playwright/test';
import type { GameRecord } from '../../src/lib/engine/record';
import { APP_PUSH_GAMES, MAX_BATCH_GAMES } from '../../src/lib/protocol/sync';
import { superuserOf } from '../../src/testing/server-env';
import type { ServerProcess } from '../../src/testing/server-process';
import { medians, printRatio, printVerdict, rounded, timed } from '../support/figures';
import { inBatches, minuteGames, rowOf, storeStraight, withServer } from '../support/games';
import { sync, withDevice } from './browser';

/** Of the request and its answer together, with their headers. */
const SMALL = 4000;

const GAMES = Number(process.env.GAMES ?? 1000);
const isUploadOnly = process.argv.includes('upload');
const small = minuteGames(GAMES);
const large = isUploadOnly ? [] : minuteGames(10 * GAMES);
let fewestProgressSteps = Infinity;

async function assertHolds(server: ServerProcess, games: GameRecord[]): Promise<void> {
  const pb = await superuserOf(server.dataDir);
  assert.equal((await pb.collection('games').getList(1, 1)).totalItems, games.length);
}

/** The baseline: finished rows, from no device and with no replay, through the server's trigger. */
function writeStraightIn(games: GameRecord[], batchSize: number): Promise<number> {
  return withServer(async (server) => {
    const { account } = await server.signUp('Ada');
    const pb = await superuserOf(server.dataDir);
    const rows = games.map((game) => rowOf(account.id, game));
    // Two at a time, so that PocketBase never waits for the next.
    const took = await timed(() => storeStraight(pb, inBatches(rows, batchSize), 2));
    await assertHolds(server, games);
    return took;
  });
}

function upload(games: GameRecord[]): Promise<number> {
  return withServer(async (server) => {
    const { took, progress } = await withDevice(server, games, sync);
    fewestProgressSteps = Math.min(fewestProgressSteps, progress.length);
    await assertHolds(server, games);
    return took;
  });
}

function syncNothingNew(): Promise<{ requests: number; bytes: number }> {
  return withServer((server) =>
    withDevice(server, small, async (page) => {
      await sync(page);
      const requests: Request[] = [];
      page.on('request', (request) => requests.push(request));
      await sync(page);
      const sizes = await Promise.all(requests.map((request) => request.sizes()));
      const bytes = sizes.flatMap(Object.values).reduce((sum, size) => sum + size, 0);
      return { requests: requests.length, bytes };
    }),
  );
}

const { usual, tenfold, ...straight } = await medians({
  inAppBatches: () => writeStraightIn(small, APP_PUSH_GAMES),
  inLargestBatches: () => writeStraightIn(small, MAX_BATCH_GAMES),
  usual: () => upload(small),
  tenfold: async () => (isUploadOnly ? NaN : upload(large)),
});
printRatio(`uploading ${rounded(GAMES)} games, against writing them straight to PocketBase`, {
  value: usual,
  baseline: Math.min(...Object.values(straight)),
  most: 1.3,
});
printVerdict(`their progress moves in ${fewestProgressSteps} steps`, fewestProgressSteps > 2);
if (isUploadOnly) process.exit();
printRatio(`uploading ${rounded(10 * GAMES)} games, against ${rounded(GAMES)}`, {
  value: tenfold,
  baseline: usual,
  most: 11,
});

const { requests, bytes } = await syncNothingNew();
printVerdict(
  `a sync with nothing new: ${requests} request, ${bytes} bytes there and back with headers`,
  requests === 1 && bytes <= SMALL,
);
