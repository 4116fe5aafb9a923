import { RECORD_FORMAT, type GameRecord } from '../../engine/record';
import { isRivalRecord } from '../../engine/rival-record';
import { rulesFor } from '../../games/rules';
import { digestOf } from '../../protocol/digest';
import { digestOfMarks } from '../../protocol/marks';
import type { AdminSettings } from '../../protocol/server-info';
import { fetchGames, listIds, MAX_BATCH_GAMES, pull } from '../../protocol/sync';
import { keysOf, type AccountLink } from '../../storage/database';
import { addGames, isOriginalOf } from '../../storage/games';
import { forgetGroupCopies } from '../../storage/group-copies';
import { knownIds } from '../../storage/profiles/links';
import { marksOf, saveMarks } from '../../storage/marks';
import { receiveMarks } from './marks';
import { adoptAccount } from './profile-merge';
import type { SyncRun } from './sync-run';

const idsOf = (games: { id: string }[]): string[] => games.map(({ id }) => id);
const countIn = (digest: string): number => Number.parseInt(digest, 10);

/**
 * A game is ranked as it is stored, which takes its rules. So one of a newer format or rules stays
 * on the server, and the digest fetches it after an update.
 */
async function receive(run: SyncRun, link: AccountLink, games: GameRecord[]): Promise<void> {
  const { db, profileId } = run;
  const readable = games.filter(
    (game) => (game.format === RECORD_FORMAT && rulesFor(game)) || isRivalRecord(game),
  );
  const rows = await db.games.bulkGet(keysOf(profileId, readable));
  const held = new Map(rows.flatMap((row) => (row ? [[row.id, row] as const] : [])));
  const isCopyOfOwn = (game: GameRecord): boolean => {
    const own = held.get(game.id);
    return own !== undefined && isOriginalOf(own, game);
  };
  const added = idsOf(await addGames(db, profileId, readable, 'server'));
  link.digest = digestOf(
    added.filter((id) => !held.has(id)),
    link.digest,
  );
  await run.confirm(link, idsOf(readable.filter((game) => !isCopyOfOwn(game))));
  const originals = idsOf(readable.filter(isCopyOfOwn));
  await db.outbox.bulkPut(originals.map((id) => ({ profileId, id, replacesCopy: true })));
  run.hasQueued ||= originals.length > 0;
}

/** Takes all that is new, and tells whether both sides then hold the same games. */
export async function pullChanges(
  run: SyncRun,
): Promise<{ agrees: boolean; adminSettings: AdminSettings }> {
  const before = countIn(run.link.digest);
  const marksDigest = digestOfMarks(await marksOf(run.db, run.profileId));
  for (;;) {
    const { cursor, digest } = run.link;
    const page = await run.call(pull, { cursor, digest, marksDigest, rivals: true });
    let outdatedCopies: string[] = [];
    await run.commit(page.account.id, async (link) => {
      // First, since a game on this page may be one that another device has put back.
      if (page.marks) outdatedCopies = await receiveMarks(run, link, page.marks);
      await receive(run, link, page.games);
      await adoptAccount(run.db, link, page.account);
      await forgetGroupCopies(run.db, run.profileId, page.groups);
      link.groups = page.groups;
      link.cursor = page.cursor;
      link.token = page.token ?? link.token;
    });
    await fetchMissing(run, outdatedCopies);
    if (!page.more)
      return { agrees: page.digest === run.link.digest, adminSettings: page.governed };
    run.report('down', countIn(run.link.digest) - before, countIn(page.digest) - before);
  }
}

async function fetchMissing(run: SyncRun, ids: string[]): Promise<void> {
  const queue = [...ids];
  while (queue.length > 0) {
    run.report('down', ids.length - queue.length, ids.length);
    const asked = queue.splice(0, MAX_BATCH_GAMES);
    const { accountId, games } = await run.call(fetchGames, { ids: asked, rivals: true });
    await run.commit(accountId, (link) => receive(run, link, games));
    const arrived = new Set(idsOf(games));
    const left = asked.filter((id) => !arrived.has(id));
    if (left.length < asked.length) queue.unshift(...left);
  }
}

/** Compares id by id. What the server lacks goes back into the outbox, and nothing is deleted. */
export async function reconcile(run: SyncRun): Promise<void> {
  const { db, profileId } = run;
  const { accountId, ids } = await run.call(listIds, {});
  const onServer = new Set(ids);
  let onDevice = new Set<string>();

  await run.commit(accountId, async (link) => {
    // A tab of the first release knows no marks, and may have stored a removed game again.
    const marks = await marksOf(db, profileId);
    await saveMarks(db, profileId, marks);

    const own = await knownIds(db, profileId);
    const entries = await db.outbox.where({ profileId }).toArray();
    const queued = new Set(idsOf(entries));
    const originals = new Set(idsOf(entries.filter(({ replacesCopy }) => replacesCopy)));
    const shared = own.filter((id) => onServer.has(id) && !originals.has(id));
    const lost = own.filter((id) => !onServer.has(id) && !queued.has(id));
    const lostMarks = marks.filter(({ id }) => !onServer.has(id));
    await db.outbox.bulkDelete(run.keysOf(shared.filter((id) => queued.has(id))));
    await db.outbox.bulkPut(lost.map((id) => ({ profileId, id })));
    await db.marks.bulkPut(lostMarks.map((mark) => ({ ...mark, unsent: 1 })));
    link.digest = digestOf(shared);
    onDevice = new Set(own);
  });
  await fetchMissing(
    run,
    ids.filter((id) => !onDevice.has(id)),
  );
}
