import { setTimeout as sleep } from 'node:timers/promises';
import { coalesce } from '../../lib/engine/coalesce';
import type { Database } from '../pocketbase/database';
import { list, write } from '../pocketbase/queries';

const QUIET_MS = 1000;
const MOST_AT_ONCE = 200;

/**
 * Clears the `changed` marks that triggers leave on `boards`, which makes PocketBase send its
 * realtime events. The first change goes out at once, and those of the next second together.
 */
export class Announcer {
  constructor(private readonly database: Database) {
    database.onUp(() => this.announce());
  }

  /** It never rejects. */
  readonly announce: () => Promise<void> = coalesce(async () => {
    // After a failure the marks stay, for the next write or the next start of PocketBase.
    const count = await this.#clearMarks().catch(() => 0);
    if (count === MOST_AT_ONCE) void this.announce();
    if (count > 0) await sleep(QUIET_MS, null, { ref: false });
  });

  #clearMarks(): Promise<number> {
    return this.database.use(async (pb) => {
      const filter = 'changed = true';
      const boards = await list<{ id: string }>(pb, 'boards', MOST_AT_ONCE, { filter });
      const body = { changed: false };
      await write(
        pb,
        boards.map(({ id }) => ({ method: 'PATCH', collection: 'boards', id, body })),
      );
      return boards.length;
    });
  }
}
