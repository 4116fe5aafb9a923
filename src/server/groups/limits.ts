// The database refuses a write that passes a limit, but PocketBase does not say which one it was.
import { explain, type FailureReason } from '../../lib/locales/failures';
import {
  MAX_GROUPS_JOINED,
  MAX_GROUPS_LED,
  MAX_LEADERS,
  MAX_MEMBERS,
  type Role,
} from '../../lib/protocol/groups';
import { Refused } from '../failure';
import type { Database } from '../pocketbase/database';
import { errorResponseOf, write, type Write } from '../pocketbase/queries';
import { groupsOf, peopleOf } from './access';

/** If the database refuses the writes, `findReason` throws the refusal that tells why. */
export async function writeOrExplain(
  database: Database,
  writes: Write[],
  findReason: () => Promise<unknown>,
): Promise<void> {
  try {
    await database.use((pb) => write(pb, writes));
  } catch (error) {
    const { status } = errorResponseOf(error);
    if (status === 400 || status === 404) await findReason();
    throw error;
  }
}

export function pastLimit(reason: FailureReason, count: number): Refused {
  return new Refused('bad-input', explain(reason, { count }));
}

/** Leaders are counted apart from pupils and members. */
function countLike(role: Role, places: { role: Role }[]): number {
  return places.filter((place) => (place.role === 'leader') === (role === 'leader')).length;
}

export async function requireRoomInGroup(
  database: Database,
  groupId: string,
  role: Role,
  newcomers = 1,
): Promise<void> {
  const count = countLike(role, await peopleOf(database, groupId)) + newcomers;
  if (role === 'leader' && count > MAX_LEADERS) throw pastLimit('too-many-leaders', MAX_LEADERS);
  if (count > MAX_MEMBERS) throw pastLimit('group-full', MAX_MEMBERS);
}

export async function requireRoomInAccount(
  database: Database,
  accountId: string,
  role: Role,
): Promise<void> {
  const count = countLike(role, await groupsOf(database, accountId)) + 1;
  if (role === 'leader') {
    if (count > MAX_GROUPS_LED) throw pastLimit('too-many-groups-led', MAX_GROUPS_LED);
  } else if (count > MAX_GROUPS_JOINED) {
    throw pastLimit('too-many-groups-joined', MAX_GROUPS_JOINED);
  }
}
