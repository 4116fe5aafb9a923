import { logIn, recover, signUp, type Session, type SessionWithCode } from '../protocol/account';
import { nameKey } from '../protocol/names';
import { nameOAuthAccount } from '../protocol/oauth';
import { player } from '../storage/player.svelte';
import { isNameless } from '../storage/profile';
import { switchTo } from '../storage/who-plays';
import { guestGames, openSession } from '../sync/engine/linking';
import { ask } from './submission.svelte';

/** Every way into an account, and what is still to be asked or shown on the way. */
export class Entrance {
  /** A login that waits to hear whether the guest's games come along. */
  question: { session: Session; games: number } | undefined = $state.raw();
  /** The server keeps no copy of it, so it stays until the player puts it away. */
  recovery: { accountId: string; code: string } | undefined = $state.raw();
  /** A provider has confirmed a player who has no username yet. */
  ticket: string | undefined = $state();
  hasJustEntered: boolean = $state(false);

  async logIn(name: string, password: string): Promise<void> {
    await this.enter(await ask(logIn, { name, password }));
  }

  async recover(name: string, code: string, password: string): Promise<void> {
    await player.store();
    await this.enter(this.#keepCode(await ask(recover, { name, code, password })));
  }

  signUp(name: string, password: string): Promise<void> {
    return this.#create((avatar) => ask(signUp, { name, password, avatar }));
  }

  chooseName(ticket: string, name: string): Promise<void> {
    return this.#create((avatar) => ask(nameOAuthAccount, { ticket, name, avatar }));
  }

  async enter(session: Session): Promise<void> {
    const { db } = await player.store();
    const games = await db.withRetry(() => guestGames(db, player.id, session.account));
    if (games > 0) this.question = { session, games };
    else await this.open(session, false);
  }

  /** A new account is opened all the same, or its recovery code would never show. */
  async dropQuestion(): Promise<void> {
    const session = this.question?.session;
    if (session && session.account.id === this.recovery?.accountId) await this.open(session, false);
    this.question = undefined;
  }

  async open(session: Session, takeGames: boolean): Promise<void> {
    const { db } = await player.store();
    const { id } = player;
    switchTo(await db.withRetry(() => openSession(db, id, session, takeGames)));
    this.question = undefined;
    this.hasJustEntered = true;
  }

  async #create(request: (avatar: string) => Promise<SessionWithCode>): Promise<void> {
    // First, so that no account is made by a device that cannot keep the login.
    const { db } = await player.store();
    const { profile } = player;
    const session = this.#keepCode(await request(profile.avatar));
    // Under another name, the games may be those of a brother or sister who played last.
    const mayBeOthers =
      !isNameless(profile) && nameKey(profile.name) !== nameKey(session.account.name);
    const games = mayBeOthers && (await db.withRetry(() => guestGames(db, profile.id)));
    if (games) this.question = { session, games };
    else await this.open(session, true);
  }

  #keepCode({ recoveryCode, token, account }: SessionWithCode): Session {
    this.recovery = { accountId: account.id, code: recoveryCode };
    return { token, account };
  }
}
