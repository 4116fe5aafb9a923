import type { GameRecord } from '../../lib/engine/record';
import { isRivalRecord } from '../../lib/engine/rival-record';
import { digestOf, EMPTY_DIGEST } from '../../lib/protocol/digest';
import { isRemoved, type Mark } from '../../lib/protocol/marks';
import { fetchGames, listIds, pull } from '../../lib/protocol/sync';
import { accountGone, renewal, type Player } from '../accounts/sessions';
import { FairQueue } from '../fair-queue';
import type { Api } from '../http/api';
import { first, literal } from '../pocketbase/queries';
import { syncGroups } from '../report/memberships';
import type { Services } from '../services';
import { PAGE_BYTES, readPage } from './pages';
import { filtersFor, marksOf } from './stored-games';
import { lacksOnlyRemoved } from './removed-gap';

/** A list of all an account's ids or marks that is longer than this is read one at a time. */
const LONG_LIST = 5000;

function wanted(records: GameRecord[], rivals = false): GameRecord[] {
  return rivals ? records : records.filter((record) => !isRivalRecord(record));
}

export function registerPull(api: Api, services: Services): void {
  const { database, policy } = services;
  // By account. They bound the answers that are being put together in memory.
  const reads = new FairQueue(2, 4);
  const longReads = new FairQueue(1, 1);
  const queueFor = (length: number): FairQueue => (length > LONG_LIST ? longReads : reads);

  async function gamesAfter(
    { account, games: lastOfAll }: Player,
    after: number,
  ): Promise<{ games: GameRecord[]; cursor: number }> {
    if (after >= lastOfAll) return { games: [], cursor: lastOfAll };
    // Bounded above, so that the last page agrees with the digest while another device uploads.
    const filter = `player = ${literal(account.id)} && seq > ${after} && seq <= ${lastOfAll}`;
    const { games, cutAt } = await reads.run(account.id, () =>
      database.use((pb) => readPage(pb, filter, 'seq', PAGE_BYTES)),
    );
    return { games, cursor: cutAt ?? lastOfAll };
  }

  function readMarks({ account, marksDigest }: Player): Promise<Mark[]> {
    const queue = queueFor(Number.parseInt(marksDigest, 10));
    return queue.run(account.id, () => database.use((pb) => marksOf(pb, account.id)));
  }

  /** The digest with which an app that knows no marks agrees, if it lacks only removed games. */
  async function digestWithout(player: Player, sent: string, page: GameRecord[]): Promise<string> {
    // The games on the page are new to the device, or else they are those that it just uploaded.
    const possible = [
      digestOf(
        page.map(({ id }) => id),
        sent,
      ),
      sent,
    ];
    if (player.marksDigest === EMPTY_DIGEST || possible.includes(player.digest))
      return player.digest;
    const removed = (await readMarks(player)).filter(isRemoved).map(({ id }) => id);
    return possible.find((held) => lacksOnlyRemoved(player.digest, held, removed)) ?? player.digest;
  }

  api.handle(pull, async ({ input, player }) => {
    const { account, digest } = player;
    const [{ adminSettings }, token, groups] = await Promise.all([
      policy.read(),
      renewal(database, player),
      syncGroups(services, player),
    ]);
    const page = await gamesAfter(player, input.digest === digest ? player.games : input.cursor);
    const answer = {
      ...page,
      games: wanted(page.games, input.rivals),
      more: page.cursor < player.games,
      digest,
      account,
      governed: adminSettings,
      groups,
      token,
    };
    if (answer.more || input.marksDigest === player.marksDigest) return answer;
    if (input.marksDigest !== undefined) return { ...answer, marks: await readMarks(player) };
    if (input.digest === undefined) return answer;
    return { ...answer, digest: await digestWithout(player, input.digest, answer.games) };
  });

  api.handle(listIds, async ({ player: { account, games } }) => {
    const filter = `id = ${literal(account.id)}`;
    const row = await queueFor(games).run(account.id, () =>
      database.use((pb) => first<{ ids: string[] }>(pb, 'game_ids', filter)),
    );
    if (!row) throw accountGone();
    return { accountId: account.id, ids: row.ids };
  });

  api.handle(fetchGames, ({ input: { ids, rivals }, player: { account } }) =>
    reads.run(account.id, async () => {
      const games: GameRecord[] = [];
      let room = PAGE_BYTES;
      for (const filter of filtersFor(account.id, ids)) {
        if (room <= 0) break;
        const page = await database.use((pb) => readPage(pb, filter, 'gameId', room));
        games.push(...page.games);
        room -= page.bytes;
      }
      return { accountId: account.id, games: wanted(games, rivals) };
    }),
  );
}
