import { storage } from '../../storage/device-storage';
import { accountRepository, type AccountRepository } from '../../sync/account-repository';
import type { Profile } from '../../storage/profiles/profile';
import { switchTo } from '../../profiles/who-plays';

/** Every way for a player to leave the device. Each ends with the question of who plays next. */
export class LogoutFlow {
  /** Set while the question is open. */
  guestId: string | undefined = $state();

  /** `work` logs a profile out or removes it. If it throws, nothing changes. */
  async run(work: (accounts: AccountRepository) => Promise<void>): Promise<void> {
    const { listProfiles, use } = await storage.open();
    const accounts = use(accountRepository);
    const guest = await accounts.handToGuest(() => work(accounts));
    switchTo(guest);
    if ((await listProfiles()).length > 1) this.guestId = guest.id;
  }

  choose(profile: Profile): void {
    const { guestId } = this;
    this.guestId = undefined;
    switchTo(profile);
    if (guestId && guestId !== profile.id) {
      void storage.attempt(({ use }) => use(accountRepository).dropUnusedGuest(guestId));
    }
  }
}
