// Runs in the browser: the app's own storage and sync code, on real IndexedDB, with no screens.
import { systemClock } from '../../src/lib/engine/clock';
import type { GameRecord } from '../../src/lib/engine/record';
import type { AccountSession } from '../../src/lib/protocol/account';
import { database as db } from '../../src/lib/storage/database';
import { addGames } from '../../src/lib/storage/games';
import { FIRST_PROFILE } from '../../src/lib/storage/profiles/profile';
import { ensureProfile } from '../../src/lib/storage/profiles/profiles';
import { caller } from '../../src/lib/sync/engine/api';
import { openSession } from '../../src/lib/sync/engine/linking';
import { Syncer } from '../../src/lib/sync/engine/syncer';

export interface SyncFigures {
  took: number;
  /** Each count of games done that the status line would have shown. */
  progress: number[];
}

const device = {
  async prepare(games: string, session: AccountSession): Promise<void> {
    await ensureProfile(db);
    await openSession(db, FIRST_PROFILE.id, session, true);
    await addGames(db, FIRST_PROFILE.id, JSON.parse(games) as GameRecord[], 'device');
  },

  async sync(): Promise<SyncFigures> {
    const progress = new Set<number>();
    const syncer = new Syncer({
      db,
      call: caller({ url: '', clock: systemClock, fetch: (url, init) => fetch(url, init) }),
      onProgress: (step) => step && progress.add(step.done),
    });
    const startedAt = performance.now();
    const [failure] = await syncer.sync();
    const took = performance.now() - startedAt;
    if (failure) throw failure;
    if ((await db.outbox.count()) > 0) throw new Error('Some games were not stored.');
    return { took, progress: [...progress] };
  },
};

export type BenchWindow = Window & typeof globalThis & { device: typeof device };

(window as BenchWindow).device = device;
