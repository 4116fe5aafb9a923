import { liveQuery } from 'dexie';
import type { Clock } from '../../engine/clock';
import { coalesce } from '../../engine/coalesce';
import { digestOfMarks } from '../../protocol/marks';
import type { DeviceDatabase } from '../../storage/database';
import { activeLinks, syncSummary } from '../../storage/profiles/links';
import { unsentMarks } from '../../storage/marks';
import { sendableEdits } from './profile-merge';
import type { Syncer } from './syncer';

const FIRST_RETRY = 2000;
const SLOWEST_RETRY = 5 * 60_000;

/** Empty if no profile has anything to send. It changes whenever there is something new. */
async function describeWork(db: DeviceDatabase): Promise<string> {
  const work: unknown[] = [];
  for (const link of await activeLinks(db)) {
    const { waiting } = await syncSummary(db, link.profileId);
    const edits = sendableEdits(link);
    if (waiting > 0 || edits || !link.hasSynced) {
      const marks = digestOfMarks(await unsentMarks(db, link.profileId).toArray());
      const queued = await db.outbox.where({ profileId: link.profileId }).count();
      work.push([link.token, link.digest, waiting, queued, edits, marks]);
    }
  }
  return work.length > 0 ? JSON.stringify(work) : '';
}

/** Decides when to sync: when asked, when the database has something new, and after a failure. */
export class Scheduler {
  readonly #sync = coalesce(() => this.#syncOnce());
  #isStopped = false;
  #failuresInARow = 0;
  #cancelRetry: (() => void) | undefined;
  #watcher: { unsubscribe(): void } | undefined;

  constructor(
    private readonly db: DeviceDatabase,
    private readonly syncer: Syncer,
    private readonly clock: Clock,
  ) {}

  /** Syncs now, or right after the run that is under way. */
  request(): void {
    void this.#sync();
  }

  stop(): void {
    this.#isStopped = true;
    this.#cancelRetry?.();
    this.#watcher?.unsubscribe();
  }

  async #syncOnce(): Promise<void> {
    if (this.#isStopped) return;
    this.#watcher?.unsubscribe();
    this.#cancelRetry?.();
    const known = await describeWork(this.db).catch(() => '');
    const failed = (await this.syncer.sync()).length > 0;
    this.#failuresInARow = failed ? this.#failuresInARow + 1 : 0;
    if (this.#isStopped) return;
    if (failed) this.#retryLater();
    this.#watchFor(known);
  }

  /** Work that a run has already failed to shift waits for the retry. */
  #watchFor(known: string): void {
    this.#watcher = liveQuery(() => describeWork(this.db)).subscribe(
      (work) => {
        if (work && work !== known) this.request();
        known = work;
      },
      () => this.#retryLater(),
    );
  }

  #retryLater(): void {
    const longest = Math.min(SLOWEST_RETRY, FIRST_RETRY * 2 ** (this.#failuresInARow - 1));
    this.#cancelRetry?.();
    // Spread out, so that a class does not return to a restarted server all at once.
    this.#cancelRetry = this.clock.after(longest * (0.5 + Math.random() / 2), () => this.request());
  }
}
