import { playerOrGuest } from '../accounts/sessions';
import { FairQueue } from '../fair-queue';
import type { Database } from '../pocketbase/database';

/** Twice the streams that one server holds. */
const MOST_KEPT = 20_000;
/** A crowd that opens a leaderboard must not crowd out a sync. */
const CHECKS_AT_ONCE = 2;

/**
 * Asks PocketBase about a reader's token once, and again only when the account's `loginStamp` has
 * changed. The stamp comes with every read of the player's row, so an ended login is seen at once.
 */
export class CheckedTokens {
  /** The stamp at which each token was good. The one that was used last is last. */
  readonly #stamps = new Map<string, string>();
  readonly #checks = new FairQueue(CHECKS_AT_ONCE, CHECKS_AT_ONCE);

  constructor(private readonly database: Database) {}

  /** `loginStamp` must have been read before this call, and `token` must not have expired. */
  async isGood(token: string, loginStamp: string, address: string): Promise<boolean> {
    const isGood =
      this.#stamps.get(token) === loginStamp ||
      (await this.#checks.run(address, () => playerOrGuest(this.database, token))) !== null;
    this.#stamps.delete(token);
    if (isGood) this.#stamps.set(token, loginStamp);
    const [oldest] = this.#stamps.keys();
    if (this.#stamps.size > MOST_KEPT) this.#stamps.delete(oldest);
    return isGood;
  }
}
