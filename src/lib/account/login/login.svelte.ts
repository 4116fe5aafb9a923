import { goto } from '$app/navigation';
import { base } from '$app/paths';
import {
  logIn,
  recover,
  signUp,
  type AccountSession,
  type SessionWithCode,
} from '../../protocol/account';
import { findGoneAccounts } from '../../protocol/gone-accounts';
import { logInByCard } from '../../protocol/group-logins';
import { nameOAuthAccount } from '../../protocol/oauth';
import { keepLoginLanguage } from '../../profiles/language/login.svelte';
import { player } from '../../profiles/player.svelte';
import { switchTo } from '../../profiles/who-plays';
import { storage } from '../../storage/device-storage';
import { server } from '../../sync/server.svelte';
import { openAccounts } from '../open-accounts';
import { destinationOf } from './destination';
import { forgetUnanswered, orResume, resumeIfUnanswered } from './lost-reply';
import { callServer } from '../../forms/submission.svelte';
import { CODE_UNSAVED } from '../../storage/profiles/unsaved-code';

interface GuestGamesQuestion {
  session: AccountSession;
  /** Whose games these are now. */
  profileId: string;
  games: number;
  /** How many of them are paused. */
  paused: number;
}

/** Every way into an account, and what is still to be asked or shown on the way. */
export class LoginFlow {
  /** A login that waits to hear whether the guest's games come along. */
  question: GuestGamesQuestion | undefined = $state.raw();
  /** The server keeps no copy of it, so it stays until the player puts it away. */
  recovery: { accountId: string; code: string } | undefined = $state.raw();
  /** A provider has confirmed a player who has no username yet. */
  ticket: string | undefined = $state();
  /** Set while a card's code is asked for: empty, or the code from the card's link. */
  card: string | undefined = $state();
  /** Where the player was going, if the address no longer says so after a provider's login. */
  destination: string | undefined;
  #continuesAfterCode = false;

  async logIn(name: string, password: string): Promise<void> {
    await this.acceptSession(
      await resumeIfUnanswered(await callServer(logIn, { name, password }), password),
    );
  }

  async logInByCard(code: string): Promise<void> {
    const session = await callServer(logInByCard, { code });
    // The card may replace one that a restored backup has lost, whose games are here.
    const { noteGonePupils } = await openAccounts();
    await noteGonePupils((input) => server.call(findGoneAccounts, input, session.token));
    // Home has the work that was set.
    if (!location.search.includes('next=')) this.destination = `${base}/`;
    await this.acceptSession(session);
  }

  async recover(name: string, code: string, password: string): Promise<void> {
    await storage.open();
    await this.acceptSession(
      await orResume(name, password, () => callServer(recover, { name, code, password })),
    );
  }

  async signUp(name: string, password: string): Promise<void> {
    const input = { name, password, ...(await this.#firstProfile()) };
    await this.acceptSession(await orResume(name, password, () => callServer(signUp, input)));
  }

  async chooseName(ticket: string, name: string): Promise<void> {
    await this.acceptSession(
      await callServer(nameOAuthAccount, { ticket, name, ...(await this.#firstProfile()) }),
    );
  }

  async acceptSession(answer: AccountSession | SessionWithCode): Promise<void> {
    const session = { token: answer.token, account: answer.account };
    if ('recoveryCode' in answer) {
      this.recovery = { accountId: answer.account.id, code: answer.recoveryCode };
    }
    const { guestGames } = await openAccounts();
    const profileId = player.id;
    const { ended, paused } = await guestGames(profileId, session.account);
    const games = ended.length + paused.length;
    if (games > 0) this.question = { session, profileId, games, paused: paused.length };
    else await this.#open(session, profileId, false);
  }

  async answer({ session, profileId }: GuestGamesQuestion, areMine: boolean): Promise<void> {
    const { declineGuestGames } = await openAccounts();
    if (!areMine) await declineGuestGames(profileId, session.account);
    await this.#open(session, profileId, areMine);
  }

  /** A new account is opened all the same, or its recovery code would never show. */
  async dropQuestion({ session, profileId }: GuestGamesQuestion): Promise<void> {
    if (this.#hasCodeFor(session)) await this.#open(session, profileId, false);
    this.question = undefined;
  }

  showCode(accountId: string, code: string): void {
    this.recovery = { accountId, code };
    player.setPreference(CODE_UNSAVED, true);
  }

  async confirmCode(): Promise<void> {
    const { id } = player;
    await storage.attempt(({ updatePreferences }) =>
      updatePreferences(id, { [CODE_UNSAVED]: false }),
    );
    if (this.#continuesAfterCode) await this.#continue();
    this.recovery = undefined;
  }

  nextPage(): string {
    return this.destination ?? destinationOf(location, base);
  }

  async #open(session: AccountSession, fromId: string, takeGames: boolean): Promise<void> {
    const { openSession } = await openAccounts();
    const profile = await openSession(fromId, session, takeGames);
    switchTo(profile);
    keepLoginLanguage(profile);
    forgetUnanswered(session.account.name);
    this.question = undefined;
    this.#continuesAfterCode = this.#hasCodeFor(session);
    if (this.#continuesAfterCode) player.setPreference(CODE_UNSAVED, true);
    else await this.#continue();
  }

  async #continue(): Promise<void> {
    // A slow answer must not pull a player out of whatever they have gone to meanwhile.
    if (location.pathname !== `${base}/account`) return;
    await goto(this.nextPage(), { replaceState: true });
  }

  #hasCodeFor({ account }: AccountSession): boolean {
    return account.id === this.recovery?.accountId;
  }

  async #firstProfile(): Promise<{ avatar: string; preferences: Record<string, boolean> }> {
    // First, so that no account is made by a device that cannot keep the login.
    await storage.open();
    return { avatar: player.profile.avatar, preferences: { [CODE_UNSAVED]: true } };
  }
}
