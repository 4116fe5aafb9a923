import type { Account } from '../../../lib/protocol/account';
import type { Services } from '../../services';

const MOST_OPEN = 4000;

/** Checks the tokens of those who ask for a seat. A frozen database is asked once for each. */
export class AccountChecks {
  readonly #open = new Map<string, Promise<Account | null | undefined>>();

  constructor(private readonly services: Pick<Services, 'accountFor'>) {}

  /** Null for no token or a dead one, and undefined if it cannot be checked. It never rejects. */
  async check(token: string | undefined): Promise<Account | null | undefined> {
    if (!token) return null;
    if (!this.#open.has(token) && this.#open.size < MOST_OPEN) {
      const checking = this.services.accountFor(token).catch(() => undefined);
      this.#open.set(token, checking);
      void checking.then(() => this.#open.delete(token));
    }
    return this.#open.get(token);
  }
}
