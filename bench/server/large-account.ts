// One account has 50,000 games. Another uploads without a pause, and must never wait long for it.
import { setTimeout as sleep } from 'node:timers/promises';
import type PocketBase from 'pocketbase';
import { range } from '../../src/lib/engine/random';
import { deleteAccount, editAccount } from '../../src/lib/protocol/account';
import { push } from '../../src/lib/protocol/sync';
import { storeRows } from '../../src/server/sync/store';
import { calculeteRecord } from '../../src/testing/records';
import { PASSWORD } from '../../src/testing/server-client';
import { superuserOf } from '../../src/testing/server-env';
import { printVerdict, rounded, timed } from '../support/figures';
import { inBatches, rowOf, withServer } from '../support/games';

const GAMES = 50_000;
const LONGEST_WAIT_MS = 1000;

/** Full-size games, each with an entry on the board of its own deal. */
async function fill(pb: PocketBase, player: string): Promise<void> {
  const model = rowOf(player, calculeteRecord('model'));
  for (const batch of inBatches(range(1, GAMES), 500)) {
    const rows = batch.map((n) => ({
      ...{ ...model, gameId: `game-${n}`, sortKey: n % 40 },
      ...{ dealBoard: model.dealBoard + n, freshSeed: model.freshSeed + n },
    }));
    await storeRows({ use: (work) => work(pb) }, rows);
  }
}

export function measureLargeAccount(): Promise<void> {
  return withServer(async (server) => {
    const [large, other] = [await server.signUp('Ada'), await server.signUp('Ben')];
    const pb = await superuserOf(server.dataDir);
    await fill(pb, large.account.id);
    let uploads = 0;

    async function measure(what: string, change: () => Promise<unknown>): Promise<void> {
      let isDone = false;
      const whole = timed(async () => {
        await change();
        while ((await pb.collection('relistings').getFullList()).length > 0) await sleep(200);
      }).finally(() => (isDone = true));
      let longest = 0;
      while (!isDone) {
        const games = [calculeteRecord(`other${uploads++}`)];
        longest = Math.max(longest, await timed(() => server.call(push, { games }, other.token)));
      }
      printVerdict(
        `${what}, with ${rounded(GAMES)} games: another's upload takes ${rounded(longest)} ms ` +
          `at most (under ${rounded(LONGEST_WAIT_MS)} ms), and all is done in ${rounded((await whole) / 1000)} s`,
        longest < LONGEST_WAIT_MS,
      );
    }

    const { token } = large;
    await measure('renaming', () => server.call(editAccount, { name: 'Adele' }, token));
    await measure('leaving the boards', () => server.call(editAccount, { listed: false }, token));
    await measure('joining the boards', () => server.call(editAccount, { listed: true }, token));
    await measure('deleting the account', () =>
      server.call(deleteAccount, { currentPassword: PASSWORD }, token),
    );
  });
}
