import { storage } from '../storage/device-storage';
import { accountRepository, type AccountRepository } from '../sync/account-repository';

/** Rejects where the device cannot store anything. */
export async function openAccounts(): Promise<AccountRepository> {
  return (await storage.open()).use(accountRepository);
}
