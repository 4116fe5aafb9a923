import type { IncomingMessage } from 'node:http';
import * as v from 'valibot';
import type { AnswerOf } from '../../lib/protocol/endpoint';
import { isRemoved, type Mark } from '../../lib/protocol/marks';
import {
  APP_PUSH_GAMES,
  MAX_PUSH_BYTES,
  push,
  pushMarks,
  type Refusal,
} from '../../lib/protocol/sync';
import type { Player } from '../accounts/sessions';
import { FairQueue } from '../fair-queue';
import type { Api } from '../http/api';
import type { Services } from '../services';
import type { Checked } from './check';
import { Checker } from './checker';
import { revisionsOf } from './stored-games';
import { accountFull, countUpload, isFull, MOST_MARKS, QUOTA } from './quota';
import { assessedRow, rowWithoutRecord, storeRows, type GamesTableRow } from './store';
import { startMaintenance } from './maintenance';

/**
 * PocketBase writes one part while the next is replayed. SQLite compiles the triggers anew for each
 * write, so the app's push is one part, and its next push is the next.
 */
const PART = APP_PUSH_GAMES;
/** What a body that states no length counts as. A large one meets the limit on large bodies too. */
const UNSTATED_BYTES = 100_000;

const named = v.object({ id: v.pipe(v.string(), v.maxLength(200)) });
const dated = v.object({ seed: v.string(), startedAt: v.number() });

/** A game as it was sent, with its place in the batch. It has a mark, a record or both. */
interface Sent {
  index: number;
  record: unknown;
  mark?: Mark;
}

/** Attempts at one seed change places, earliest first, since the first to arrive has the say. */
function inOrderOfPlay(batch: Sent[]): Sent[] {
  const seedOf = ({ record }: Sent): string => (v.is(dated, record) ? record.seed : '');
  const startOf = ({ record }: Sent): number => (v.is(dated, record) ? record.startedAt : 0);
  const bySeed = new Map<string, Sent[]>();
  for (const sent of [...batch].sort((one, other) => startOf(one) - startOf(other))) {
    bySeed.set(seedOf(sent), [...(bySeed.get(seedOf(sent)) ?? []), sent]);
  }
  return batch.map((sent) => (seedOf(sent) && bySeed.get(seedOf(sent))?.shift()) || sent);
}

function sortOut(games: unknown[], results: Checked[]): Omit<AnswerOf<typeof push>, 'accountId'> {
  const stored: string[] = [];
  const waiting: string[] = [];
  const refused: Refusal[] = [];
  const unranked: { id: string; reason: string }[] = [];
  results.forEach((result, index) => {
    const game = games[index];
    const id = v.is(named, game) ? game.id : null;
    if ('record' in result) {
      const { id, unranked: reason } = result.record;
      stored.push(id);
      if (reason) unranked.push({ id, reason });
    } else if (result.fault === 'newer' && id !== null) waiting.push(id);
    else {
      const { message: reason, reason: code, figures } = result.why;
      refused.push({ index, id, fault: result.fault, reason, code, figures });
    }
  });
  return { stored, waiting, refused, ...(unranked.length > 0 && { unranked }) };
}

export function registerPush(api: Api, services: Services): void {
  const { database, policy, limits } = services;
  const checker = new Checker();
  // By account, which also bounds what waits in the checker.
  const uploads = new FairQueue(2, 8);
  startMaintenance(services, checker);
  services.beforeStop(() => checker.close());

  /** Before the body is read, so that a flood is refused unparsed. */
  function countBytes({ account }: Player, { headers }: IncomingMessage): Promise<void> {
    const stated = Number(headers['content-length'] ?? UNSTATED_BYTES);
    return countUpload(limits, account.id, 'bytes', Math.min(stated, MAX_PUSH_BYTES));
  }

  async function checkAndStore(player: string, batch: Sent[]): Promise<Checked[]> {
    await countUpload(limits, player, 'games', batch.length);
    const decisions = await policy.read();

    function rowsOf({ mark }: Sent, result: Checked): GamesTableRow[] {
      const returnable = mark && !mark.attempt && mark.revision > 1;
      if ('record' in result && (!mark || mark.id === result.record.id)) {
        return [{ ...assessedRow(player, result.record, decisions), returnable }];
      }
      return mark && isRemoved(mark) ? [{ ...rowWithoutRecord(player, mark), returnable }] : [];
    }

    const ordered = inOrderOfPlay(batch);
    const results: Checked[] = [];
    let writing: Promise<void> = Promise.resolve();
    for (let start = 0; start < ordered.length; start += PART) {
      const part = ordered.slice(start, start + PART);
      const checked = await checker.checkAll(part.map(({ record }) => record ?? null));
      part.forEach(({ index }, place) => (results[index] = checked[place]));
      const rows = part.flatMap((sent) => rowsOf(sent, results[sent.index]));
      const marks = part.flatMap(({ mark }) => (mark ? [{ ...mark, player }] : []));
      writing = writing.then(() => storeRows(database, rows, { marks, quota: QUOTA }));
      // A failure is answered below. Until then it must not count as unhandled.
      writing.catch(() => {});
    }
    await writing.finally(services.announceLeaderboards);
    return results;
  }

  async function requireStored(player: string, ids: string[]): Promise<void> {
    if (!(await database.use((pb) => isFull(pb, player)))) return;
    const held = await database.use((pb) => revisionsOf(pb, player, ids));
    if (ids.some((id) => !held.has(id))) throw accountFull();
  }

  api.handle(
    push,
    async ({ input: { games }, player: { account } }) => {
      const batch = games.map((record, index) => ({ index, record }));
      const results = await uploads.run(account.id, () => checkAndStore(account.id, batch));
      const answer = sortOut(games, results);
      await requireStored(account.id, answer.stored);
      return { accountId: account.id, ...answer };
    },
    MAX_PUSH_BYTES,
    countBytes,
  );

  api.handle(
    pushMarks,
    async ({ input: { marks }, player: { account, marksDigest } }) => {
      if (Number.parseInt(marksDigest, 10) >= MOST_MARKS) throw accountFull();
      const batch = marks.map(({ record, ...mark }, index) => ({ index, record, mark }));
      await uploads.run(account.id, () => checkAndStore(account.id, batch));
      const ids = marks.map(({ id }) => id);
      const held = await database.use((pb) => revisionsOf(pb, account.id, ids));
      const isHeld = ({ id, revision }: Mark): boolean => (held.get(id) ?? -1) >= revision;
      return {
        accountId: account.id,
        stored: marks.filter(isHeld).map(({ id }) => id),
        lacking: marks.filter((mark) => !isHeld(mark)).map(({ id }) => id),
      };
    },
    MAX_PUSH_BYTES,
    countBytes,
  );
}
