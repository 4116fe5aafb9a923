// The copies of its groups' reports that a profile keeps for offline. They go when its access does.
import type { Membership } from '../protocol/assignments';
import { REMOTE_PREFIX } from './cache';
import type { DeviceDatabase } from './database';

export function groupCopyKey(profileId: string, groupId: string): string {
  return `group/${profileId}/${groupId}`;
}

/** Forgets every copy, but for the groups among `groups` that the profile leads. */
export async function forgetGroupCopies(
  db: DeviceDatabase,
  profileId: string,
  groups: Membership[] = [],
): Promise<void> {
  const keyOf = (id: string): string => REMOTE_PREFIX + groupCopyKey(profileId, id);
  const kept = groups.filter(({ role }) => role === 'leader').map(({ id }) => keyOf(id));
  const keys = await db.cache.where('key').startsWith(keyOf('')).primaryKeys();
  await db.cache.bulkDelete(keys.filter((key) => !kept.includes(key)));
}
