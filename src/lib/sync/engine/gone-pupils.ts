// A pupil who is logged out does not sync, and so never hears that a restored backup has lost them.
import { MAX_ASKED_ACCOUNTS } from '../../protocol/gone-accounts';
import type { AccountLink, DeviceDatabase } from '../../storage/database';
import { isActive } from '../../storage/profiles/links';

type FindGone = (input: { ids: string[] }) => Promise<{ gone: string[] }>;

function isInDoubt(link: AccountLink): boolean {
  return link.account.pupil !== undefined && !isActive(link) && link.halt !== 'account-gone';
}

/** Frees the profiles of such pupils, so that their games can join a new account. */
export async function noteGonePupils(db: DeviceDatabase, findGone: FindGone): Promise<void> {
  const links = await db.withRetry(() => db.links.filter(isInDoubt).toArray());
  const ids = links.map(({ account }) => account.id);
  while (ids.length > 0) {
    const { gone } = await findGone({ ids: ids.splice(0, MAX_ASKED_ACCOUNTS) });
    await db.links
      .filter((link) => isInDoubt(link) && gone.includes(link.account.id))
      .modify({ halt: 'account-gone', groups: undefined });
  }
}
