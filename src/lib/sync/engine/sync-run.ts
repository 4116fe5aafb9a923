import { digestOf } from '../../protocol/digest';
import type { AnswerOf, Endpoint, InputOf } from '../../protocol/endpoint';
import type { DeviceDatabase, GameKey, AccountLink } from '../../storage/database';
import type { ActiveAccountLink } from '../../storage/profiles/links';
import { CallFailure, type Call } from './api';

export interface Progress {
  profileId: string;
  direction: 'up' | 'down';
  done: number;
  total: number;
}

/** The profile logged out, logged in anew or was removed while a request was under way. */
export class Superseded extends Error {}

/** One sync of one profile, under the login with which it began. */
export class SyncRun {
  readonly profileId: string;
  /** A download has shown that the device has more to upload. */
  hasQueued = false;

  constructor(
    readonly db: DeviceDatabase,
    /** As of the last commit. */
    public link: ActiveAccountLink,
    private readonly send: Call,
    private readonly onProgress: (progress: Progress) => void,
  ) {
    this.profileId = link.profileId;
  }

  call<E extends Endpoint>(endpoint: E, input: InputOf<E>): Promise<AnswerOf<E>> {
    return this.send(endpoint, input, this.link.token);
  }

  /** Applies an answer about `accountId` in one transaction, with what `change` does to the link. */
  async commit(
    accountId: string,
    change: (link: AccountLink) => Promise<void> | void,
  ): Promise<void> {
    const { db, profileId } = this;
    if (accountId !== this.link.account.id) throw new CallFailure('foreign');
    const tables = [db.links, db.profiles, ...db.gameTables];
    this.link = await db.transaction('rw', tables, async () => {
      const link = await db.links.get(profileId);
      if (link?.token !== this.link.token) throw new Superseded();
      await change(link);
      await db.links.put(link);
      return link as ActiveAccountLink;
    });
  }

  keysOf(ids: string[]): GameKey[] {
    return ids.map((id) => [this.profileId, id]);
  }

  /** Clears the outbox entries of games that the server has named as stored. Needs a commit. */
  async confirm(link: AccountLink, ids: string[]): Promise<void> {
    const entries = await this.db.outbox.bulkGet(this.keysOf([...new Set(ids)]));
    const cleared = entries.flatMap((entry) => entry?.id ?? []);
    await this.db.outbox.bulkDelete(this.keysOf(cleared));
    link.digest = digestOf(cleared, link.digest);
  }

  report(direction: Progress['direction'], done: number, total: number): void {
    this.onProgress({ profileId: this.profileId, direction, done, total });
  }
}
