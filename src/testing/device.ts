import 'fake-indexeddb/auto';
import { systemClock, type Clock } from '../lib/engine/clock';
import { randomId } from '../lib/engine/new-log';
import type { GameRecord } from '../lib/engine/record';
import type { AccountSession } from '../lib/protocol/account';
import { DeviceDatabase } from '../lib/storage/database';
import { saveGame } from '../lib/storage/games';
import { gameIds, syncSummary } from '../lib/storage/profiles/links';
import { FIRST_PROFILE } from '../lib/storage/profiles/profile';
import { ensureProfile } from '../lib/storage/profiles/profiles';
import { caller, type Network } from '../lib/sync/engine/api';
import { openSession } from '../lib/sync/engine/linking';
import type { Progress } from '../lib/sync/engine/sync-run';
import { Syncer } from '../lib/sync/engine/syncer';
import { statusOf } from '../lib/profiles/sync-status';

/** One tab of a device, running the real storage and sync code. Tabs with one `name` share data. */
export class Device {
  readonly db: DeviceDatabase;
  readonly syncer: Syncer;
  /** The path of every request so far. */
  readonly requests: string[] = [];
  readonly progress: Progress[] = [];
  /** Replace it to break the network. */
  fetch: Network['fetch'] = fetch;
  profileId = FIRST_PROFILE.id;

  constructor(
    url: string,
    readonly name = randomId(),
    clock: Clock = systemClock,
  ) {
    this.db = new DeviceDatabase(name);
    const call = caller({
      url,
      clock,
      fetch: (address, init) => {
        this.requests.push(new URL(address).pathname);
        return this.fetch(address, init);
      },
    });
    const onProgress = (step: Progress | null): void => void (step && this.progress.push(step));
    this.syncer = new Syncer({ db: this.db, call, onProgress });
  }

  async play(...records: GameRecord[]): Promise<void> {
    await ensureProfile(this.db);
    for (const record of records) await saveGame(this.db, this.profileId, record);
  }

  async logIn(session: AccountSession, takeGames = true): Promise<void> {
    await ensureProfile(this.db);
    this.profileId = (await openSession(this.db, this.profileId, session, takeGames)).id;
  }

  ids(): Promise<string[]> {
    return gameIds(this.db, this.profileId);
  }

  async status(): Promise<string> {
    return statusOf(await syncSummary(this.db, this.profileId), null);
  }
}
