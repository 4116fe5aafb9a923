// Each member's running summary. It is brought up to date after a sync and before it is read, and
// never by an upload. A row is written whole with its stamp, so any number of servers can share it.
import { setTimeout as sleep } from 'node:timers/promises';
import { coalesce } from '../../lib/engine/coalesce';
import { digestOf } from '../../lib/protocol/digest';
import { figuresOf } from '../../lib/stats/groups/figures';
import { addPractice, historyOf, newMemberSummary } from '../../lib/stats/groups/member-summary';
import type { MemberSummary } from '../../lib/stats/groups/member-summary';
import { practiceOf } from '../../lib/stats/groups/practice';
import { canExtend } from '../../lib/stats/learn/summary';
import { FairQueue } from '../fair-queue';
import { messageOf } from '../log';
import { first, literal, write } from '../pocketbase/queries';
import type { Services } from '../services';
import { gameTimes, recordPages, type GameTime } from './game-reader';

/** Raise it whenever a summary is worked out differently or the path grows, to make all anew. */
const MODEL = 1;
const AT_ONCE = 8;
/** A device often uploads again within this time, and a class ends its lessons together. */
const DELAY_MS = 5000;

/** Which games an account holds. A removal, an undo or a replaced copy changes `marksDigest`. */
export interface Digests {
  digest: string;
  marksDigest: string;
}

export type Stamp = Digests & { model: number };

interface Stored {
  stamp: Stamp;
  summary: MemberSummary;
}

export function isCurrent(stamp: Stamp | null, { digest, marksDigest }: Digests): boolean {
  return stamp?.model === MODEL && stamp.digest === digest && stamp.marksDigest === marksDigest;
}

/** A digest begins with its number of games, which is also the last sequence number. */
const lastSeqOf = ({ digest }: Digests): number => Number.parseInt(digest, 10);

export class Summaries {
  readonly #turns = new FairQueue(1, AT_ONCE);
  readonly #waiting = new Set<string>();
  readonly #updateWaiting = coalesce(() => this.#workThroughWaiting());
  #isStopped = false;

  constructor(private readonly services: Services) {
    services.beforeStop(() => (this.#isStopped = true));
  }

  /** Brings a player's summary up to date, and gives it. Null if they are a member nowhere. */
  update(player: string): Promise<MemberSummary | null> {
    return this.#turns.run(player, () => this.#update(player));
  }

  /** So that a report seldom has to wait. What a restart drops here, the next report does. */
  updateSoon(player: string): void {
    this.#waiting.add(player);
    void this.#updateWaiting();
  }

  async #workThroughWaiting(): Promise<void> {
    const { admission, database, log } = this.services;
    await sleep(DELAY_MS, null, { ref: false });
    for (const player of this.#waiting) {
      if (this.#isStopped) return;
      this.#waiting.delete(player);
      const startedAt = performance.now();
      await this.update(player).catch((error: unknown) => {
        if (database.isUp && !this.#isStopped)
          log.warn(`Updating a member's summary failed: ${messageOf(error)}`);
      });
      const rest = admission.timeShares.restAfter(performance.now() - startedAt);
      await sleep(rest, null, { ref: false });
    }
  }

  async #update(player: string): Promise<MemberSummary | null> {
    const { database } = this.services;
    const [held, stored] = await database.use((pb) =>
      Promise.all([
        first<Digests>(pb, 'member_figures', `player = ${literal(player)}`, {
          fields: 'digest,marksDigest',
        }),
        first<Stored>(pb, 'member_summaries', `id = ${literal(player)}`, {
          fields: 'stamp,summary',
        }),
      ]),
    );
    if (!held) return null;
    if (stored && isCurrent(stored.stamp, held)) return stored.summary;

    const added = stored && (await this.#gamesToAdd(player, stored, held));
    const summary = added ? stored.summary : newMemberSummary();
    const times = added ?? (await gameTimes(database, player, 0, lastSeqOf(held)));
    for await (const records of recordPages(database, player, times)) {
      addPractice(summary, records.flatMap(practiceOf));
    }
    await this.#store(player, { stamp: { ...held, model: MODEL }, summary });
    return summary;
  }

  /** The games that a stored summary lacks, or nothing if it must be made anew. */
  async #gamesToAdd(
    player: string,
    { stamp, summary }: Stored,
    held: Digests,
  ): Promise<GameTime[] | undefined> {
    if (stamp.model !== MODEL || stamp.marksDigest !== held.marksDigest) return undefined;
    const added = await gameTimes(
      this.services.database,
      player,
      lastSeqOf(stamp),
      lastSeqOf(held),
    );
    // They differ if a backup was restored while the summary was being written.
    const isWhole =
      digestOf(
        added.map(({ id }) => id),
        stamp.digest,
      ) === held.digest;
    return isWhole && canExtend(summary, added) ? added : undefined;
  }

  async #store(id: string, { stamp, summary }: Stored): Promise<void> {
    const history = historyOf(summary);
    // As text, which PocketBase stores without taking it apart.
    const body = {
      id,
      stamp,
      figures: JSON.stringify(figuresOf(history)),
      days: JSON.stringify(history.days),
      summary: JSON.stringify(summary),
    };
    await this.services.database.use((pb) =>
      write(pb, [{ method: 'PUT', collection: 'member_summaries', body }]),
    );
  }
}
