import type { GameRecord } from '../../engine/record';
import { APP_PUSH_GAMES, push } from '../../protocol/sync';
import { startingWith } from '../../storage/database';
import { loadRecord } from '../../storage/games';
import { unsentMarks } from '../../storage/marks';
import { firstAttempt } from '../../storage/rankings';
import { storedRefusal } from '../refusals';
import { failedWith, type CallFailure } from './api';
import { sendOrHalve, splitBySize } from './batches';
import { pushUnsentMarks } from './marks';
import type { SyncRun } from './sync-run';

/** While the server stores one batch, the device reads the next. */
const REQUESTS_AT_ONCE = 2;

async function send(run: SyncRun, games: GameRecord[]): Promise<void> {
  const { accountId, stored, refused } = await run.call(push, { games });
  const sent = new Set(games.map(({ id }) => id));
  await run.commit(accountId, async (link) => {
    await run.confirm(
      link,
      stored.filter((id) => sent.has(id)),
    );
    for (const refusal of refused) {
      const { id } = refusal;
      if (id && sent.has(id))
        await run.db.outbox.update([run.profileId, id], storedRefusal(refusal));
    }
  });
}

/** The oldest first, since a first try that arrives after the second counts only if it is lower. */
async function waitingIds({ db, profileId }: SyncRun): Promise<string[]> {
  const entries = await db.outbox.where({ profileId }).toArray();
  const waiting = new Set(entries.flatMap(({ id, refusal }) => (refusal === undefined ? id : [])));
  // The server sorts the games of one push itself.
  if (waiting.size <= APP_PUSH_GAMES) return [...waiting];
  const keys = await db.games
    .where('[profileId+startedAt]')
    .between(...startingWith(profileId))
    .primaryKeys();
  const games = keys.map(([, id]) => id).filter((id) => waiting.has(id));
  // Rival records are not in that index.
  return [...new Set([...games, ...waiting])];
}

async function pushOutbox(run: SyncRun): Promise<void> {
  const { db } = run;
  const queue = await waitingIds(run);
  const total = queue.length;
  let done = 0;

  async function sendQueue(): Promise<void> {
    while (queue.length > 0) {
      run.report('up', done, total);
      const rows = await db.records.bulkGet(run.keysOf(queue.splice(0, APP_PUSH_GAMES)));
      for (const batch of splitBySize(rows.flatMap((row) => row?.record ?? []))) {
        await sendOrHalve(batch, (games) => send(run, games));
        run.report('up', (done += batch.length), total);
      }
    }
  }

  const senders = Array.from({ length: REQUESTS_AT_ONCE }, () =>
    sendQueue().finally(() => (queue.length = 0)),
  );
  // No request may outlive the lock, so a failure waits for the other sender.
  await Promise.allSettled(senders);
  await Promise.all(senders);
}

/** A later try that was removed must not reach the server before the first, or it would count. */
async function pushFirstTries(run: SyncRun): Promise<void> {
  const { db, profileId } = run;
  const marks = await unsentMarks(db, profileId).toArray();
  const marked = new Set(marks.map(({ id }) => id));
  const games: GameRecord[] = [];
  for (const board of new Set(marks.flatMap(({ attempt }) => attempt?.dealBoard ?? []))) {
    const first = await firstAttempt(db, profileId, board);
    if (!first || marked.has(first.id)) continue;
    const record = await loadRecord(db, profileId, first.id);
    if (record) games.push(record);
  }
  try {
    for (const game of games) await sendOrHalve([game], (some) => send(run, some));
  } catch (error) {
    // A full account still takes removals.
    if (!failedWith(error, 'account-full')) throw error;
  }
}

/** The uploads of one sync. When the server's rate or quota stops them, downloads still go on. */
export class Uploader {
  #limit: CallFailure | undefined;

  constructor(private readonly run: SyncRun) {}

  async send(): Promise<void> {
    if (this.#limit) return;
    try {
      await pushFirstTries(this.run);
      await pushUnsentMarks(this.run);
      await pushOutbox(this.run);
    } catch (error) {
      if (!failedWith(error, 'too-many', 'account-full')) throw error;
      this.#limit = error;
    }
  }

  /** Notes whether the account is full. Meeting the rate fails the sync, so that it is retried. */
  async finish(): Promise<void> {
    if (this.#limit?.code === 'too-many') throw this.#limit;
    const { link } = this.run;
    const isFull = this.#limit !== undefined;
    if (isFull === (link.isFull ?? false)) return;
    await this.run.commit(link.account.id, (now) => void (now.isFull = isFull));
  }
}
