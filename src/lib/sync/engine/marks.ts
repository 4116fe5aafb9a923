import type { GameRecord } from '../../engine/record';
import { digestOf } from '../../protocol/digest';
import { isRemoved, markKey, mergeMarks, type Mark } from '../../protocol/marks';
import { APP_PUSH_GAMES, pushMarks } from '../../protocol/sync';
import { keysOf, type AccountLink, type MarkRow } from '../../storage/database';
import { knownIds } from '../../storage/profiles/links';
import { marksOf, saveMarks, unsentMarks } from '../../storage/marks';
import { failedWith } from './api';
import { sendOrHalve, splitBySize } from './batches';
import type { SyncRun } from './sync-run';

type Upload = Mark & { record?: GameRecord };

async function withRecords({ db, profileId }: SyncRun, marks: MarkRow[]): Promise<Upload[]> {
  const keys = keysOf(profileId, marks);
  const [held, kept] = await db.transaction('r', db.records, db.removed, () =>
    Promise.all([db.records.bulkGet(keys), db.removed.bulkGet(keys)]),
  );
  return marks.map(({ id, revision, replaced, attempt }, index) => {
    return { id, revision, replaced, attempt, record: (held[index] ?? kept[index])?.record };
  });
}

async function send(run: SyncRun, marks: Upload[]): Promise<void> {
  const { db, profileId } = run;
  const answer = await run.call(pushMarks, { marks });
  const [stored, lacking] = [new Set(answer.stored), new Set(answer.lacking)];
  const answered = marks.filter(({ id }) => stored.has(id) || lacking.has(id));
  const sentKeys = new Set(answered.map(markKey));

  await run.commit(answer.accountId, async (link) => {
    const now = (await db.marks.bulkGet(keysOf(profileId, answered))).flatMap((mark) => mark ?? []);
    // A mark that changed again meanwhile is still to be sent.
    const settled = now.filter((mark) => sentKeys.has(markKey(mark)));
    await saveMarks(
      db,
      profileId,
      settled.map(({ unsent: _, ...mark }) => mark),
    );
    // A game that is there goes through the outbox too, which learns why the server refuses one.
    const removed = settled.filter((mark) => isRemoved(mark) && stored.has(mark.id));
    await run.confirm(
      link,
      removed.map(({ id }) => id),
    );
    const unstored = answered.filter(({ id, record }) => record && lacking.has(id));
    const entries = await db.outbox.bulkGet(keysOf(profileId, unstored));
    const unqueued = unstored.filter((_, index) => !entries[index]);
    await db.outbox.bulkPut(unqueued.map(({ id }) => ({ profileId, id })));
  });
}

async function sendAll(run: SyncRun, marks: MarkRow[]): Promise<void> {
  for (let start = 0; start < marks.length; start += APP_PUSH_GAMES) {
    const uploads = await withRecords(run, marks.slice(start, start + APP_PUSH_GAMES));
    for (const batch of splitBySize(uploads)) {
      const tooLarge = await sendOrHalve(batch, (some) => send(run, some));
      const bare = tooLarge.map(({ record: _, ...mark }) => mark);
      if (bare.length > 0) await send(run, bare);
    }
  }
}

export async function pushUnsentMarks(run: SyncRun): Promise<void> {
  const { db, profileId } = run;
  const marks = await unsentMarks(db, profileId).toArray();
  // In the order of play, as the outbox goes.
  marks.sort((a, b) => (a.attempt?.startedAt ?? 0) - (b.attempt?.startedAt ?? 0));
  const entries = await db.outbox.bulkGet(keysOf(profileId, marks));
  const [ofStored, ofNew] = [false, true].map((isQueued) =>
    marks.filter((_, index) => (entries[index] !== undefined) === isQueued),
  );
  try {
    // Apart and first, since a full account still takes marks on the games that it holds.
    await sendAll(run, ofStored);
    await sendAll(run, ofNew);
  } catch (error) {
    // The marks wait for an older server's update, and hold up no game.
    if (!failedWith(error, 'not-found')) throw error;
  }
}

/**
 * Merges all the account's marks into the device's, and queues those that the server lacks. It gives
 * the ids of unranked copies whose originals are to be fetched. Needs a commit.
 */
export async function receiveMarks(
  run: SyncRun,
  link: AccountLink,
  theirs: Mark[],
): Promise<string[]> {
  const { db, profileId } = run;
  const onServer = new Map(theirs.map((mark) => [mark.id, mark]));
  const merged = new Map<string, Mark>(onServer);
  for (const own of await marksOf(db, profileId)) {
    merged.set(own.id, mergeMarks(own, onServer.get(own.id) ?? own));
  }
  const serverKeys = new Set(theirs.map(markKey));
  const marks = [...merged.values()].map((mark): MarkRow => {
    return { ...mark, profileId, ...(!serverKeys.has(markKey(mark)) && { unsent: 1 }) };
  });
  await saveMarks(db, profileId, marks);
  run.hasQueued ||= marks.some(({ unsent }) => unsent);

  // Until its original is here a copy's mark stays behind, so that an interrupted fetch is repeated.
  const replaced = marks.filter((mark) => mark.replaced);
  const games = await db.games.bulkGet(keysOf(profileId, replaced));
  const copies = replaced.filter((_, index) => games[index]?.origin === 'imported');
  await db.marks.bulkPut(copies.map((mark) => ({ ...mark, replaced: false })));

  const removed = marks.filter((mark) => isRemoved(mark) && !mark.unsent);
  await db.outbox.bulkDelete(keysOf(profileId, removed));
  // A game that is back, but whose record is not here, drops out of the digest and is reconciled.
  const queued = new Set((await db.outbox.where({ profileId }).toArray()).map(({ id }) => id));
  link.digest = digestOf((await knownIds(db, profileId)).filter((id) => !queued.has(id)));
  return copies.map(({ id }) => id);
}
