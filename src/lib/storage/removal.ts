// "Not my game". A move is a removal in one profile and an arrival, with a higher revision, in
// another. So whatever several devices do to a game unaware of each other, its highest mark holds it
// somewhere, unless that mark is a deletion.
import { sameJson } from '../engine/same-json';
import { isRemoved, mergeMarks } from '../protocol/marks';
import { keysOf, rowsOf, type DeviceDatabase, type GameKey, type MarkRow } from './database';
import { addGames, isOriginalOf, type SyncedRecord } from './games';
import { marksOf, saveMarks } from './marks';

/** Takes back a deletion or a move. */
export type Undo = () => Promise<void>;

/** Why a game was left where it was. `clash`: the other player has a different game under its id. */
export type Obstacle = 'game-gone' | 'profile-gone' | 'clash';

const leastOdd = (revision: number): number => revision | 1;
const leastEven = (revision: number): number => revision + (revision % 2);

function write<T>(db: DeviceDatabase, work: () => Promise<T>): Promise<T> {
  return db.withRetry(() => db.transaction('rw', [db.profiles, ...db.gameTables], work));
}

async function currentMarks(db: DeviceDatabase, keys: GameKey[]): Promise<MarkRow[]> {
  const marks = await db.marks.bulkGet(keys);
  return keys.map(
    ([profileId, id], index) => marks[index] ?? { profileId, id, revision: 0, replaced: false },
  );
}

async function markRemoved(
  db: DeviceDatabase,
  profileId: string,
  ids: string[],
  spendsAttempt: boolean,
): Promise<MarkRow[]> {
  const asked = ids.map((id): GameKey => [profileId, id]);
  const keys = await db.records.where('[profileId+id]').anyOf(asked).primaryKeys();
  // A rival record has no summary.
  const games = await db.games.bulkGet(keys);
  const marks = (await currentMarks(db, keys)).map((mark, index): MarkRow => {
    const { dealBoard, startedAt = 0 } = games[index] ?? {};
    const spent = spendsAttempt && dealBoard ? { attempt: { dealBoard, startedAt } } : {};
    return { ...mark, ...spent, revision: leastOdd(mark.revision), unsent: 1 };
  });
  await saveMarks(db, profileId, marks);
  // The server takes the removal of a game that it refused.
  const refused = (await db.outbox.bulkGet(keys)).flatMap((entry) => (entry?.refusal ? entry : []));
  await db.outbox.bulkPut(refused.map(({ id }) => ({ profileId, id })));
  return marks;
}

async function markPresent(
  db: DeviceDatabase,
  profileId: string,
  records: SyncedRecord[],
  leastRevision = 0,
): Promise<void> {
  const marks = (await currentMarks(db, keysOf(profileId, records))).map((mark): MarkRow => {
    return { ...mark, revision: leastEven(Math.max(mark.revision, leastRevision)), unsent: 1 };
  });
  await saveMarks(db, profileId, marks);
  await addGames(db, profileId, records, 'device');
}

/** Adds games even if the profile has removed them, which `addGames` never does. */
export function restoreGames(
  db: DeviceDatabase,
  profileId: string,
  records: SyncedRecord[],
): Promise<void> {
  return write(db, async () => {
    if (await db.profiles.get(profileId)) await markPresent(db, profileId, records);
  });
}

export function deleteGame(
  db: DeviceDatabase,
  profileId: string,
  id: string,
): Promise<Undo | Obstacle> {
  return write(db, async () => {
    const row = await db.records.get([profileId, id]);
    if (!row) return 'game-gone';
    await markRemoved(db, profileId, [id], true);
    return () => restoreGames(db, profileId, [row.record]);
  });
}

export function moveGame(
  db: DeviceDatabase,
  from: string,
  to: string,
  id: string,
): Promise<Undo | Obstacle> {
  // Dexie keeps a transaction across awaits only if its callback is async.
  return write(db, async () => moveWithin(db, from, to, id));
}

/** For a caller that has a transaction, which a retry would close. */
export async function moveWithin(
  db: DeviceDatabase,
  from: string,
  to: string,
  id: string,
): Promise<Undo | Obstacle> {
  const record = (await db.records.get([from, id]))?.record;
  if (!record) return 'game-gone';
  if (!(await db.profiles.get(to))) return 'profile-gone';
  const held = (await db.records.get([to, id]))?.record;
  const twin = held ?? (await db.removed.get([to, id]))?.record;
  if (twin && !sameJson({ ...twin, origin: record.origin }, record)) return 'clash';

  // With a mark on either side, `held` may be left from a move that this device has half heard of.
  const isMarked = (
    await db.marks.bulkGet([
      [from, id],
      [to, id],
    ])
  ).some(Boolean);
  const wasTheirs =
    held && (isOriginalOf(held, record) || (!isMarked && !isOriginalOf(record, held)));

  const [{ revision }] = await markRemoved(db, from, [id], true);
  await markPresent(db, to, [record], revision);
  return () =>
    write(db, async () => {
      if (!(await db.profiles.get(from))) return;
      // The other player never played it, so it costs them no try.
      const [mark] = await markRemoved(db, to, wasTheirs ? [] : [id], false);
      await markPresent(db, from, [record], mark?.revision);
    });
}

/**
 * Takes back the games that an import added. A profile without an account keeps no trace of them,
 * or a later login would remove them from the account that they came from.
 */
export function takeBackImport(
  db: DeviceDatabase,
  profileId: string,
  ids: string[],
): Promise<void> {
  return write(db, async () => {
    const marks = await markRemoved(db, profileId, ids, false);
    if ((await db.profiles.get(profileId))?.accountId) return;
    // A game that had a mark before the import stays removed, with the try that it spent.
    const firsts = marks.filter(({ revision }) => revision === 1);
    for (const table of [db.marks, db.removed, db.outbox]) {
      await table.bulkDelete(keysOf(profileId, firsts));
    }
  });
}

/** Those of a guest's marks that say something about the player who is logging in. */
async function ownMarks(db: DeviceDatabase, guestId: string): Promise<MarkRow[]> {
  const marks = await marksOf(db, guestId);
  const kept = await db.removed.bulkGet(keysOf(guestId, marks));
  // Removing an unranked copy must not remove its original from the account.
  const own = marks.filter((_, index) => kept[index]?.record.origin !== 'imported');
  if ((await db.gamesOf(guestId).count()) > 0) return own;

  // Nobody is asked about a guest without games, and those that it gave away are someone else's.
  const profileIds = await db.profiles.toCollection().primaryKeys();
  const elsewhere = await db.games.bulkGet(profileIds.flatMap((other) => keysOf(other, own)));
  const moved = new Set(elsewhere.map((game) => game?.id));
  return own.filter(({ id }) => !moved.has(id));
}

/**
 * Hands a guest's marks to an account's profile, which may be the guest's own, for the next sync to
 * send. Needs a transaction.
 */
export async function carryMarks(db: DeviceDatabase, guestId: string, to: string): Promise<void> {
  const carried = await ownMarks(db, guestId);
  const kept = (await db.removed.bulkGet(keysOf(guestId, carried))).flatMap((row) => row ?? []);
  const gone = (await marksOf(db, guestId)).filter(isRemoved);
  await db.outbox.bulkDelete(keysOf(guestId, gone));
  await rowsOf(db.marks, guestId).delete();
  await rowsOf(db.removed, guestId).delete();

  const keys = keysOf(to, carried);
  const [earlier, games] = await Promise.all([currentMarks(db, keys), db.games.bulkGet(keys)]);
  const marks = carried.map((mark, index): MarkRow => {
    return {
      ...mergeMarks(earlier[index], { ...mark, replaced: false }),
      profileId: to,
      unsent: 1,
    };
  });
  const isNew = (index: number): boolean => !games[index] && !isRemoved(earlier[index]);
  const added = marks.filter((mark, index) => isRemoved(mark) && isNew(index));
  const addedIds = new Set(added.map(({ id }) => id));
  await db.outbox.bulkPut(added.map(({ id }) => ({ profileId: to, id })));
  await db.removed.bulkPut(
    kept.filter(({ id }) => addedIds.has(id)).map((row) => ({ ...row, profileId: to })),
  );
  await saveMarks(db, to, marks);
}
